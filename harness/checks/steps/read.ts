import { Type } from "@sinclair/typebox";
import type { Action } from "../../model/action.ts";
import type { SpecNode } from "../../model/spec-node.ts";
import {
  choice,
  either,
  identifier,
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
} from "../shared/keys.ts";
import { parseAction, StepError } from "./parse.ts";

const EXPECTATION_KEYS = {
  returns: Type.Unknown({ description: "The value: a number, text, boolean, null, list or mapping." }),
  is: textLike("The member of an enum that it returns.", "^[\\w$]+\\.[\\w$]+$", "Kind.SAVINGS"),
  sign: choice("The sign of the number that it returns.", ["negative", "zero", "positive"]),
  throws: identifier("The class that it throws, or a superclass."),
  matchesReference: onlyTrue("It returns or throws what the reference does."),
};
const EXPECTATIONS = Object.keys(EXPECTATION_KEYS);

const STEP = either(
  text("A line of TypeScript."),
  mapping("A line of TypeScript, or a call and what is expected of it.", {
    call: text("An expression."),
    ...optional({ ...EXPECTATION_KEYS, prints: scalar("What the call prints.") }),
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
  | { kind: "throws"; type: string }
  | { kind: "reference" };

export function readSteps(check: NodeWith<typeof KEYS>): StepsCase {
  const steps = check.need("steps");
  if (check.get("writes") === undefined && steps.items().every((step) => step.isScalar)) {
    steps.fail('these steps assert nothing. Add a "call" with what is expected of it.');
  }
  return {
    steps: steps.items().map((step) => (step.isScalar ? { action: actionOf(step) } : readCall(step))),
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

function readCall(step: NodeOf<typeof STEP>): Step {
  const call = step.need("call");
  const action = actionOf(call);
  if (action.kind !== "evaluate")
    return call.fail('"call" takes an expression. Give this line a step of its own, with no key.');
  const given = step.has(...EXPECTATIONS);
  const prints = step.get("prints")?.text;
  if (given.length > 1) step.fail(`a call takes one of ${listOf(given)}, not all.`);
  if (given.length === 0 && prints === undefined) {
    call.fail(`this call expects nothing. Add ${listOf([...EXPECTATIONS, "prints"], "or")}.`);
  }
  const returns = step.get("returns");
  if (returns !== undefined && typeof returns.value !== "string" && /\.toString\(\)$/.test(call.text)) {
    returns.fail("toString() returns text, but YAML doesn't read this as text. Put this in quotes.");
  }
  const expected = expectedOf(step);
  const enumType = expected?.kind === "value" && expected.value.kind === "enum" ? expected.value.type : undefined;
  return { action: { ...action, enumType }, expected, prints };
}

function expectedOf(step: NodeOf<typeof STEP>): Expected | undefined {
  const [returns, is, throws] = [step.get("returns"), step.get("is"), step.get("throws")];
  const sign = step.get("sign")?.value;
  if (returns !== undefined) return { kind: "value", value: valueFrom(returns) };
  if (sign !== undefined) return { kind: "sign", sign };
  if (throws !== undefined) return { kind: "throws", type: throws.text };
  if (is === undefined) return step.get("matchesReference") && { kind: "reference" };
  const [type = "", name = ""] = is.text.split(".");
  return { kind: "value", value: { kind: "enum", type, name } };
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

function actionOf(code: SpecNode): Action {
  try {
    return parseAction(code.text);
  } catch (error) {
    if (error instanceof StepError) code.fail(error.message);
    throw error;
  }
}
