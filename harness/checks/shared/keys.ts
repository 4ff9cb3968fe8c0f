import { Type } from "@sinclair/typebox";
import { type Draw, drawOf } from "../../model/dice.ts";
import { messageOf } from "../../model/errors.ts";
import type { SpecNode } from "../../model/spec-node.ts";
import {
  choice,
  decimal,
  either,
  flag,
  identifier,
  integer,
  list,
  type NodeWith,
  oneOrMore,
  onlyTrue,
  scalar,
  text,
  textLike,
} from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import type { ReadContext } from "../kind.ts";

// Groups of keys that several kinds of check take, each with its reader.

export const INPUT_KEYS = { input: oneOrMore(scalar("Lines to type.")) };

export function readInput(check: NodeWith<typeof INPUT_KEYS>): string[] {
  const items = check.get("input")?.items() ?? [];
  return items.flatMap(({ text }) => text.replace(/\n$/, "").split("\n"));
}

export const COMMAND_KEYS = {
  run: identifier("The program to run."),
  args: list("Its arguments.", scalar("An argument.")),
};

export interface Command {
  program: string;
  args: string[];
}

export function readCommand(check: NodeWith<typeof COMMAND_KEYS>, context: ReadContext): Command {
  const args = check.get("args")?.items() ?? [];
  return { program: context.sourceName(check.need("run")), args: args.map(({ text }) => text) };
}

export const OUTPUT_KEYS = {
  prints: scalar("The output."),
  matches: text("A regular expression that the output must hold."),
  matchesReference: onlyTrue("The output is the reference's."),
};

export type ExpectedOutput =
  { kind: "text"; text: string } | { kind: "pattern"; pattern: string; should?: string } | { kind: "reference" };

export function readOutput(node: NodeWith<typeof OUTPUT_KEYS>): ExpectedOutput | undefined {
  const given = node.has(...Object.keys(OUTPUT_KEYS));
  if (given.length > 1) node.fail(`use one of ${listOf(given)}, not all.`);
  const [prints, matches] = [node.get("prints"), node.get("matches")];
  if (prints !== undefined) return { kind: "text", text: prints.text };
  if (matches !== undefined) return { kind: "pattern", pattern: readPattern(matches) };
  return node.get("matchesReference") && { kind: "reference" };
}

export function needsOfOutputs(outputs: (ExpectedOutput | undefined)[]): { reference: boolean; patterns: string[] } {
  return {
    reference: outputs.some((output) => output?.kind === "reference"),
    patterns: outputs.flatMap((output) => (output?.kind === "pattern" ? output.pattern : [])),
  };
}

export function readPattern(node: SpecNode): string {
  try {
    new RegExp(node.text);
    return node.text;
  } catch (error) {
    return node.fail(`${messageOf(error)}. Put a backslash before a character that is meant as itself.`);
  }
}

export const COMPARISON_KEYS = {
  exact: flag("Line ends, trailing spaces and outer blank lines count too."),
  ignore: list(
    "Differences in output that don't count.",
    choice("A kind of difference.", ["whitespace", "case", "wording"]),
  ),
  within: decimal("How far a number may be from the one expected."),
};

/** How two texts are compared. Unless `exact`, line ends, trailing spaces and outer blank lines don't count. */
export type Comparison = NodeWith<typeof COMPARISON_KEYS>["value"];

export function readComparison({ value: { exact, ignore, within } }: NodeWith<typeof COMPARISON_KEYS>): Comparison {
  return { exact, ignore, within };
}

const DIE = "^d[1-9]\\d*$";

export const DICE_KEYS = {
  dice: list(
    "The draws, in order.",
    either(
      textLike("A die.", DIE, "d6"),
      Type.Record(Type.String({ pattern: DIE }), oneOrMore(integer("A face.", 1)), {
        additionalProperties: false,
        description: "`d6: [3, 5]` scripts faces. A bare `d6` leaves one face to each trial, and the last repeats.",
      }),
    ),
  ),
  trials: integer("How many times to try, each with other seeded dice.", 1, 10_000),
};

export interface Dice {
  /** A draw whose face is left to each trial has no `point`, and the last such draw repeats without end. */
  dice?: (Draw | { sides: number })[];
  trials?: number;
}

export function readDice(check: NodeWith<typeof DICE_KEYS>): Dice {
  const { trials } = check.value;
  const dice = check
    .get("dice")
    ?.items()
    .flatMap((die): NonNullable<Dice["dice"]> => {
      if (die.isScalar && trials === undefined)
        die.fail(`without "trials", a die needs its faces, as in "${die.text}: [1, 2]".`);
      if (die.isScalar) return [{ sides: Number(die.text.slice(1)) }];
      return [...die.children].flatMap(([name, faces]) => faces.items().map((face) => readFace(name, face)));
    });
  return { dice, trials };
}

function readFace(die: string, face: SpecNode): Draw {
  const sides = Number(die.slice(1));
  if (Number(face.value) > sides) face.fail(`a ${die} has no face ${face.text}.`);
  return drawOf(Number(face.value), sides);
}
