import { type CheckKind, defineKind } from "../kind.ts";
import { judgeGuessing } from "./judge.ts";
import { KEYS, readGuessing } from "./read.ts";

/** A game of guessing a random number, in any wording. */
export const guessing: CheckKind = defineKind({
  key: "guessing",
  category: "behaviour",
  keys: KEYS,
  read: readGuessing,
  judge: judgeGuessing,
});
