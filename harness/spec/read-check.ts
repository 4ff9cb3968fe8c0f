import { Type } from "@sinclair/typebox";
import { KINDS } from "../checks/index.ts";
import type { CheckKind, ReadContext } from "../checks/kind.ts";
import type { BinaryFile, Check, Needs, RubricItem, SpecFile } from "../model/check.ts";
import type { Language } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { type NodeWith, optional } from "../model/spec-schema.ts";
import type { Suite } from "../model/suite.ts";
import { listOf } from "../model/text.ts";
import { conform } from "./conform.ts";
import { combinationsOf } from "./expand.ts";
import { pathOf, readText } from "./files.ts";
import { jarAt, readCompanions } from "./named-files.ts";
import { suiteOf } from "./read-suite.ts";
import { COMMON_KEYS, checkSchema } from "./schema.ts";

export interface CheckContext extends Pick<ReadContext, "sourceName" | "submittedName"> {
  /** The spec's own folder, which its paths start from. */
  folder: string;
  language: Language;
}

/** This finds a misspelt key before the kind is known. The kind's own schema then validates the values. */
const ANY_CHECK = checkSchema(
  Object.fromEntries(KINDS.flatMap(({ keys }) => Object.keys(keys).map((key) => [key, Type.Unknown()]))),
);
const SCHEMAS = new Map(KINDS.map((kind) => [kind, Type.Object(optional(kind.keys))]));

export function readCheck(node: SpecNode, { folder, language, ...names }: CheckContext): Check {
  const combinations = combinationsOf(node);
  for (const combination of combinations) conform(combination, ANY_CHECK);
  const kind = findKind(node);
  const files: Needs["files"] = [];
  const cases = combinations.map((combination) => {
    const readFile = (key: string, companionsOf?: (text: string) => string[]): SpecFile => {
      const path = pathOf(combination.need(key), folder, "file");
      const file: SpecFile = { key, path, text: readText(path) };
      if (companionsOf !== undefined) file.companions = readCompanions(file, companionsOf(file.text), folder);
      files.push(file);
      return file;
    };
    const readJar = (key: string): BinaryFile => {
      const file = jarAt(key, combination.need(key), folder);
      files.push(file);
      return file;
    };
    const readSuite = (key: string): Suite => {
      const file = readFile(key);
      file.suite = suiteOf(file, combination.need(key), language);
      return file.suite;
    };
    const context = { readFile, readJar, readSuite, ...names };
    return kind.read(conform(combination, SCHEMAS.get(kind) ?? ANY_CHECK), context);
  });
  return {
    ...readCommonKeys(node as NodeWith<typeof COMMON_KEYS>),
    kind: kind.key,
    category: kind.category,
    cases,
    needs: { ...needsOf(kind, cases), files },
  };
}

function findKind(check: SpecNode): CheckKind {
  const kind = KINDS.find(({ key }) => check.children.has(key));
  if (kind === undefined) {
    // A dialogue is no use without `run`, so kinds that build on another are not suggested.
    const basic = KINDS.filter((one) => KINDS.every((other) => other === one || !(other.key in one.keys)));
    return check.fail(
      `this check asserts nothing. Add ${listOf(
        basic.map(({ key }) => key),
        "or",
      )}.`,
    );
  }
  for (const [key, child] of check.children) {
    if (!(key in kind.keys || key in COMMON_KEYS))
      child.fail(`"${key}" doesn't go with "${kind.key}". Is it indented as you meant?`);
  }
  return kind;
}

function readCommonKeys(check: NodeWith<typeof COMMON_KEYS>): Omit<Check, "kind" | "category" | "cases" | "needs"> {
  const isSet = (key: "gate" | "extraCredit" | "hidden" | "partial"): boolean => check.value[key] === true;
  const points = isSet("gate") ? (check.value.points ?? 0) : check.need("points").value;
  if (typeof points !== "number")
    check.need("points").fail('"points" is for the whole check, so "each" can\'t set it.');
  if (Number(points.toFixed(2)) !== points) check.need("points").fail("points can have two decimals at most.");
  if (isSet("gate") && isSet("extraCredit")) check.need("gate").fail("extra credit can't be a gate.");
  return {
    id: check.need("id").text,
    name: check.need("name").text,
    part: check.get("part")?.text,
    hint: check.get("hint")?.text,
    rubric: readRubric(check, points),
    points,
    extraCredit: isSet("extraCredit"),
    gate: isSet("gate"),
    hidden: isSet("hidden"),
    partial: isSet("partial"),
  };
}

function readRubric(check: NodeWith<typeof COMMON_KEYS>, points: number): RubricItem[] | undefined {
  const ids = new Set<string>();
  return check
    .get("rubric")
    ?.items()
    .map((item) => {
      const { id, deduct, comment } = item.value;
      if (typeof deduct !== "number") item.fail('"rubric" is for the whole check, so "each" can\'t set it.');
      if (ids.has(id)) item.fail(`two rubric items have the id "${id}".`);
      if (deduct > (points || 1)) item.need("deduct").fail(`this takes off more than the check's points.`);
      ids.add(id);
      return { id, deduct, comment: comment.trim() };
    });
}

function needsOf(kind: CheckKind, cases: unknown[]): Omit<Needs, "files"> {
  const all = cases.map((one) => kind.needs?.(one) ?? {});
  return {
    reference: all.some(({ reference }) => reference),
    lintConfigs: all.flatMap(({ lintConfigs = [] }) => lintConfigs),
    codeNames: [...new Set(all.flatMap(({ codeNames = [] }) => codeNames))],
    testFiles: all.flatMap(({ testFiles = [] }) => testFiles),
    patterns: [...new Set(all.flatMap(({ patterns = [] }) => patterns))],
  };
}
