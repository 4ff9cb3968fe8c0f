import type {
  Chance,
  Comparison,
  DialogueTest,
  ExpectedOutput,
  FreeDialogueTest,
  FreeTurn,
  ProgramTest,
} from "../model/check.ts";
import { drawOf } from "../model/dice.ts";
import { messageOf } from "../model/errors.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { listOf } from "../model/text.ts";

const OUTPUT = ["prints", "matches", "matchesReference"];
const FIXED = [...OUTPUT, "ends"];
const FREE = ["shows", "fair", "varies", "last", "replays"];
const MAX_FACES = 100;

export function readProgram(check: SpecNode): ProgramTest {
  if (check.has(...OUTPUT, "exitCode").length === 0) {
    check.fail(`this check asserts nothing. Add ${listOf([...OUTPUT, "dialogue"], "or")}.`);
  }
  const exitCode = check.read<number>("exitCode") ?? 0;
  return {
    kind: "program",
    ...launchOf(check),
    input: readInput(check),
    output: outputOf(check),
    exitCode,
    comparison: readComparison(check),
  };
}

export function readDialogue(check: SpecNode): DialogueTest {
  const turns = turnsOf(
    check,
    FIXED,
    [...FREE, "optional"],
    'needs free wording. Give the check a "random" range.',
    (turn) => ({
      output: outputOf(turn),
      ends: turn.read<boolean>("ends"),
    }),
  );
  return { kind: "dialogue", ...launchOf(check), turns, comparison: readComparison(check) };
}

export function readFreeDialogue(check: SpecNode): FreeDialogueTest {
  const range = check.need("random");
  const random = range.value as FreeDialogueTest["random"];
  if (random.to <= random.from || random.to - random.from >= MAX_FACES)
    range.fail(`"random" should span 2 to ${MAX_FACES} values.`);
  const turns = turnsOf(
    check,
    FREE,
    FIXED,
    'needs fixed wording, but "random" makes it free.',
    (turn) => turn.value as FreeTurn,
  );
  return { kind: "freeDialogue", ...launchOf(check), random, turns };
}

export function readChance(check: SpecNode): Chance {
  const trials = check.read<number>("trials");
  const dice = check.get("dice")?.items.flatMap((die): NonNullable<Chance["dice"]> => {
    if (die.isScalar && trials === undefined)
      die.fail(`without "trials", a die needs its faces, as in "${die.text}: [1, 2]".`);
    if (die.isScalar) return [{ sides: Number(die.text.slice(1)) }];
    return [...die.children].flatMap(([name, faces]) => {
      const sides = Number(name.slice(1));
      return faces.items.map((face) =>
        Number(face.value) > sides
          ? face.fail(`a ${name} has no face ${face.text}.`)
          : drawOf(Number(face.value), sides),
      );
    });
  });
  return { dice, trials };
}

export function readInput(check: SpecNode): string[] {
  return check.get("input")?.items.flatMap(({ text }) => text.replace(/\n$/, "").split("\n")) ?? [];
}

export function readComparison(check: SpecNode): Comparison {
  return { exact: check.read("exact"), ignore: check.read("ignore"), within: check.read("within") };
}

export function readPattern(node: SpecNode): string {
  try {
    new RegExp(node.text);
    return node.text;
  } catch (error) {
    return node.fail(`${messageOf(error)}. Put a backslash before a character that is meant as itself.`);
  }
}

function launchOf(check: SpecNode): Chance & { program: string; args: string[] } {
  return {
    program: check.need("run").text,
    args: check.get("args")?.items.map(({ text }) => text) ?? [],
    ...readChance(check),
  };
}

function outputOf(node: SpecNode): ExpectedOutput | undefined {
  const given = node.has(...OUTPUT);
  if (given.length > 1) node.fail(`use one of ${listOf(given)}, not all.`);
  const [prints, matches] = [node.get("prints"), node.get("matches")];
  if (prints !== undefined) return { kind: "text", text: prints.text };
  if (matches !== undefined) return { kind: "pattern", pattern: readPattern(matches) };
  return node.get("matchesReference") && { kind: "reference" };
}

/** The turns, with an opening put first where the spec has none. */
function turnsOf<Turn>(
  check: SpecNode,
  asserting: string[],
  foreign: string[],
  why: string,
  read: (turn: SpecNode) => Turn,
): (Partial<Turn> & { type?: string })[] {
  const dialogue = check.need("dialogue");
  const turns = dialogue.items.map((turn, index) => {
    for (const key of turn.has(...foreign)) turn.need(key).fail(`"${key}" ${why}`);
    const type = turn.get("type")?.text;
    if (type === undefined && index > 0) turn.fail('only the first turn may leave out "type".');
    if (type?.includes("\n")) turn.fail('"type" takes one line. Give each line a turn of its own.');
    return { ...read(turn), type };
  });
  if (dialogue.items.every((turn) => turn.has(...asserting).length === 0)) {
    dialogue.fail(`this dialogue asserts nothing. Add ${listOf(asserting, "or")} to a turn.`);
  }
  return turns[0]?.type === undefined ? turns : [{}, ...turns];
}
