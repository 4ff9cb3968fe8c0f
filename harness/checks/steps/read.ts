import { Type } from "@sinclair/typebox";
import type { Action, Expression } from "../../model/action.ts";
import type { SpecNode } from "../../model/spec-node.ts";
import {
  choice,
  either,
  mapping,
  type NodeOf,
  type NodeWith,
  nonEmptyList,
  onlyTrue,
  optional,
  scalar,
  text,
  textLike,
} from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import type { Value } from "../../model/value.ts";
import {
  type ExpectedFiles,
  FILE_KEYS,
  type GivenFiles,
  readFiles,
  readWrites,
  WRITES_KEYS,
} from "../shared/file-keys.ts";
import {
  COMPARISON_KEYS,
  type Comparison,
  DICE_KEYS,
  type Dice,
  INPUT_KEYS,
  readComparison,
  readDice,
  readInput,
  readPattern,
} from "../shared/keys.ts";
import { parseAction, parseExpression, StepError } from "./parse.ts";

const EXPECTATION_KEYS = {
  returns: Type.Unknown({ description: "The value: a number, text, boolean, null, list or mapping." }),
  is: textLike(
    "What it returns: a member of an enum, undefined, or the very object in an earlier step's variable.",
    "^[\\p{L}\\d_$]+(\\.[\\p{L}\\d_$]+)*$",
    "Kind.SAVINGS",
  ),
  equals: scalar("An expression that the result equals."),
  sign: choice("The sign of the number that it returns.", ["negative", "zero", "positive"]),
  throws: textLike("The class that it throws, or a superclass.", "^[\\p{L}_$][\\p{L}\\d_$.-]*$", "RangeError"),
  matches: text("A regular expression that the returned text must hold, or beside `throws` the message."),
  matchesReference: onlyTrue("It returns or throws what the reference does."),
};
const EXPECTATIONS = Object.keys(EXPECTATION_KEYS);

const STEP = either(
  text("A line of TypeScript."),
  mapping("A line of TypeScript, or a call and what is expected of it.", {
    call: text("An expression or an assignment."),
    ...optional({
      ...EXPECTATION_KEYS,
      message: scalar("Beside `throws`, the exception's message."),
      prints: scalar("What the call prints."),
    }),
  }),
);

export const KEYS = {
  steps: nonEmptyList("Calls to make.", STEP),
  ...INPUT_KEYS,
  ...FILE_KEYS,
  ...WRITES_KEYS,
  ...COMPARISON_KEYS,
  ...DICE_KEYS,
};

export interface StepsCase extends Dice, GivenFiles, ExpectedFiles {
  steps: Step[];
  input: string[];
  comparison: Comparison;
}

export interface Step {
  action: Action;
  expected?: Expected;
  prints?: string;
}

export type Expected =
  | { kind: "value"; value: Value }
  | { kind: "sign"; sign: "negative" | "zero" | "positive" }
  | { kind: "throws"; type: string; message?: string; pattern?: string }
  | { kind: "pattern"; pattern: string }
  /** The driver has to hold the other value, so it is in the action's `test`. */
  | { kind: "is" | "equals"; other: Expression }
  | { kind: "reference" };

export function readSteps(check: NodeWith<typeof KEYS>): StepsCase {
  const steps = check.need("steps");
  if (check.get("writes") === undefined && steps.items().every((step) => step.isScalar)) {
    steps.fail('these steps assert nothing. Add a "call" with what is expected of it.');
  }
  const variables = new Set<string>();
  const readStep = (step: NodeOf<typeof STEP>): Step => {
    if (!step.isScalar) return readCall(step, variables);
    const action = parsed(step, parseAction);
    if (action.kind === "declare") variables.add(action.name);
    if (action.kind === "assign" && action.target.kind === "name") variables.add(action.target.name);
    return { action: expecting(action, undefined) };
  };
  return {
    steps: steps.items().map(readStep),
    input: readInput(check),
    comparison: readComparison(check),
    ...readDice(check),
    ...readFiles(check),
    ...readWrites(check),
  };
}

export function needsReference({ steps }: StepsCase): boolean {
  return steps.some(({ expected }) => expected?.kind === "reference");
}

export function patternsOf({ steps }: StepsCase): string[] {
  return steps.flatMap(({ expected }) => (expected && "pattern" in expected && expected.pattern) || []);
}

function readCall(step: NodeOf<typeof STEP>, variables: Set<string>): Step {
  const call = step.need("call");
  const action = parsed(call, parseAction);
  if (action.kind === "declare")
    return call.fail('"call" takes an expression or an assignment. Give this line a step of its own, with no key.');
  const throws = step.get("throws") !== undefined;
  const given = step.has(...EXPECTATIONS).filter((key) => !throws || key !== "matches");
  const prints = step.get("prints")?.text;
  if (given.length > 1) step.fail(`a call takes one of ${listOf(given)}, not all.`);
  if (!throws) step.get("message")?.fail('"message" is that of an exception, so it needs "throws" beside it.');
  if (given.length === 0 && prints === undefined) {
    call.fail(`this call expects nothing. Add ${listOf([...EXPECTATIONS, "prints"], "or")}.`);
  }
  if (action.kind === "assign" && given.some((key) => key !== "throws" && key !== "matchesReference"))
    call.fail("an assignment has no result. It takes throws, matchesReference or prints.");
  const returns = step.get("returns");
  if (returns !== undefined && typeof returns.value !== "string" && /\.toString\(\)$/.test(call.text)) {
    returns.fail("toString() returns text, but YAML doesn't read this as text. Put this in quotes.");
  }
  const expected = expectedOf(step, variables);
  return { action: expecting(action, expected), expected, prints };
}

/** The action, with what its driver must know of the expectation. */
function expecting(action: Action, expected: Expected | undefined): Action {
  if (action.kind !== "evaluate" || expected?.kind === "reference") return action;
  if (expected === undefined || expected.kind === "throws") return { ...action, unused: true };
  if ("other" in expected)
    return { ...action, test: expected, reading: { fields: expected.kind === "equals" ? "all" : "none" } };
  const enumType = expected.kind === "value" && expected.value.kind === "enum" ? expected.value.type : undefined;
  return { ...action, enumType, reading: { fields: "none" } };
}

function expectedOf(step: NodeOf<typeof STEP>, variables: Set<string>): Expected | undefined {
  const [returns, is, equals] = [step.get("returns"), step.get("is"), step.get("equals")];
  const [throws, matches, sign] = [step.get("throws"), step.get("matches"), step.get("sign")?.value];
  const pattern = matches && readPattern(matches);
  if (returns !== undefined) return { kind: "value", value: valueFrom(returns) };
  if (sign !== undefined) return { kind: "sign", sign };
  if (throws !== undefined) return { kind: "throws", type: throws.text, message: step.get("message")?.text, pattern };
  if (pattern !== undefined) return { kind: "pattern", pattern };
  if (equals !== undefined) return equalTo(parsed(equals, parseExpression));
  if (is === undefined) return step.get("matchesReference") && { kind: "reference" };
  if (variables.has(is.text.replace(/\..*/, ""))) return { kind: "is", other: parsed(is, parseExpression) };
  const [type, name] = is.text.split(".").slice(-2);
  if (type !== undefined && name !== undefined) return { kind: "value", value: { kind: "enum", type, name } };
  if (is.text !== "undefined")
    is.fail(`no earlier step declares ${is.text}. "is" takes a variable, undefined, or a member such as Kind.SAVINGS.`);
  return { kind: "is", other: { kind: "name", name: is.text } };
}

/** A plain literal is compared outside the student's process, which then never holds it. */
function equalTo(other: Expression): Expected {
  if (other.kind === "number") return { kind: "value", value: { kind: "number", text: other.text } };
  const isPlain = other.kind === "null" || other.kind === "boolean" || other.kind === "text";
  return isPlain ? { kind: "value", value: other } : { kind: "equals", other };
}

function valueFrom(node: SpecNode): Value {
  const { value, text } = node;
  if (value === null && !text) node.fail('this has no value. Write null, or "" for empty text.');
  if (value === null) return { kind: "null" };
  if (typeof value === "boolean") return { kind: "boolean", value };
  // Digits are kept as typed, since a long can be too big for a JavaScript number.
  if (typeof value === "number") return { kind: "number", text: /^-?[1-9]\d*$/.test(text) ? text : String(value) };
  if (typeof value === "string") return { kind: "text", value };
  if (node.isList) return { kind: "list", items: node.items().map(valueFrom) };
  return {
    kind: "map",
    entries: [...node.children].map(([key, child]) => [{ kind: "text", value: key }, valueFrom(child)]),
  };
}

function parsed<Code>(code: SpecNode, parse: (text: string) => Code): Code {
  try {
    return parse(code.text);
  } catch (error) {
    if (error instanceof StepError) code.fail(error.message);
    throw error;
  }
}
