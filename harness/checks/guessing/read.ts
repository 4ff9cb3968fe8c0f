import { Type } from "@sinclair/typebox";
import { integer, mapping, type NodeWith, nonEmptyList, onlyTrue, optional } from "../../model/spec-schema.ts";
import type { ReadContext } from "../kind.ts";
import { FILE_KEYS, type GivenFiles, readFiles } from "../shared/file-keys.ts";
import { COMMAND_KEYS, type Command, readCommand } from "../shared/keys.ts";

const MAX_VALUES = 1001;
const MAX_GUESSES = 28;

export const KEYS = {
  ...COMMAND_KEYS,
  ...FILE_KEYS,
  guessing: mapping("The rules of a game of guessing a number.", {
    from: integer("The lowest secret."),
    to: integer("The highest secret."),
    ...optional({ tries: integer("How many guesses a game allows.", 1, MAX_GUESSES) }),
  }),
  secret: Type.Unsafe<number | string>({
    type: ["integer", "string"],
    description: "The number to be guessed, or `random` to check how the program draws it.",
  }),
  guesses: nonEmptyList("The guesses to type, in order.", integer("A guess.")),
  counts: onlyTrue("The reply to the right guess says how many guesses it took."),
  replays: onlyTrue("After the game, one answer starts another with a new secret, and one stops."),
};

export interface Rules extends Command, GivenFiles {
  from: number;
  to: number;
  tries?: number;
}

export interface Game {
  secret: number;
  guesses: number[];
  counts?: boolean;
  replays?: boolean;
}

/** Without a game, the check is of how the secret is drawn. */
export interface GuessingCase extends Rules {
  game?: Game;
}

export function readGuessing(check: NodeWith<typeof KEYS>, context: ReadContext): GuessingCase {
  const node = check.need("guessing");
  const { from, to, tries } = node.value;
  if (to - from < 4 || to - from >= MAX_VALUES)
    node.fail(`the range must hold 5 to ${MAX_VALUES} numbers, but it is from ${from} to ${to}.`);
  const rules = { ...readCommand(check, context), ...readFiles(check), from, to, tries };
  if (check.need("secret").value !== "random") return { ...rules, game: readGame(check, rules) };
  for (const key of check.has("guesses", "counts", "replays"))
    check.children.get(key)?.fail(`"${key}" needs a number as the secret, not "random".`);
  return rules;
}

function readGame(check: NodeWith<typeof KEYS>, { from, to, tries }: Rules): Game {
  const secret = Number(check.need("secret").value);
  if (!Number.isInteger(secret) || secret < from || secret > to)
    check.need("secret").fail(`the secret must be "random" or a number from ${from} to ${to}.`);
  const items = check.need("guesses").items();
  const guesses = items.map(({ value }) => Number(value));
  const most = tries ?? MAX_GUESSES;
  for (const [index, guess] of guesses.entries()) {
    const item = items[index];
    if (guess < from || guess > to) item?.fail(`${guess} is not from ${from} to ${to}.`);
    if (guesses[index - 1] === secret) item?.fail(`the game is over before this guess, since ${secret} is right.`);
    if (index >= most) item?.fail(`a game has at most ${most} guesses.`);
  }
  const { counts, replays } = check.value;
  const isWon = guesses.at(-1) === secret;
  if (counts && !isWon) check.need("counts").fail(`"counts" needs the guesses to end with the secret.`);
  if (replays && !isWon && guesses.length !== tries)
    check.need("replays").fail(`"replays" needs the guesses to end with the secret, or to use up the tries.`);
  return { secret, guesses, counts, replays };
}
