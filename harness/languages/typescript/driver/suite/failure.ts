import { stripVTControlCharacters } from "node:util";
import type { Thrown } from "../../../../model/run.ts";
import type { TestFailure } from "../../../../model/suite.ts";
import type { Module } from "../../program.ts";
import type { RunContext } from "../run-context.ts";
import { endingOf, MAX_MESSAGE_CHARACTERS, thrownOf, unsupportedFeatureOf } from "../thrown.ts";
import { FRAMEWORK_FILE } from "./framework.ts";
import { BlockedError } from "./suite-loader.ts";

const UNKNOWN_MATCHER = /^Invalid Chai property: (\w+)/;
/** vitest's advice on raising a timeout is of no use to a student. */
const ADVICE = /\nIf this is a long-running .*/;
/** An imported name as the compiler writes it: `(0 , Die_1.roll)`, `Die_1.Die` or `Die_1.default`. */
const COMPILED_NAME = /^(?:\(0 , )?(\w+?)(?:_[jt]s)?_\d+\.(\w+)\)?(?=[\w.]* is not )/;

/** Describes what a suite threw, or vitest's copy of it. If it is no failure of a test, this ends the run instead. */
export function suiteThrownOf(context: RunContext, error: unknown): Thrown {
  const { recorder } = context;
  recorder.haltIfOver();
  if (error instanceof BlockedError) recorder.halt({ kind: "blocked", finding: error.finding });
  const fields = Object(error);
  const limit = endingOf(context, fields);
  if (limit !== undefined) recorder.halt(limit);
  const found = thrownOf(context, error);
  // A copy has no prototype, and holds the name of its class as text.
  const copied = /^Function<(.+)>$/.exec(fields.constructor)?.[1] ?? fields.name;
  const types = Object.getPrototypeOf(fields) === null && typeof copied === "string" ? [copied] : found.types;
  const message = plain(found.message)
    .replace(ADVICE, "")
    .replace(COMPILED_NAME, (_, file: string, name: string) => (name === "default" ? file : name));
  const thrown = { ...found, types, message: message.trimEnd() };
  const matcher = UNKNOWN_MATCHER.exec(thrown.message)?.[1];
  const what = matcher === undefined ? unsupportedFeatureOf(thrown) : `the matcher ${matcher}`;
  return what === undefined ? thrown : recorder.halt({ kind: "unsupported", what });
}

export function failureOf(context: RunContext, suite: Module, error: unknown): TestFailure {
  const { types, message, place } = suiteThrownOf(context, error);
  const { name, stack = "", diff, expected, actual } = Object(error);
  const isFrameworks = name === "Error" && /^ +at .*/m.exec(stack)?.[0].includes(FRAMEWORK_FILE);
  const differ = typeof diff === "string" && typeof expected === "string" && typeof actual === "string";
  return {
    type: name === "AssertionError" || isFrameworks ? undefined : types[0],
    message,
    ...(differ && expected !== actual && { expected: plain(expected), actual: plain(actual) }),
    place,
    suiteLine: context.code.placeIn(String(stack), (module) => module === suite)?.line,
  };
}

function plain(text: string): string {
  return stripVTControlCharacters(text.slice(0, MAX_MESSAGE_CHARACTERS));
}
