import { type CheckKind, defineKind } from "../kind.ts";
import { judgeStructure } from "./judge.ts";
import { KEYS, readStructure } from "./read.ts";

/** Judges how the code is built, from its outline. It runs nothing. */
export const structure: CheckKind = defineKind({
  key: "structure",
  category: "structure",
  keys: KEYS,
  read: readStructure,
  judge: judgeStructure,
  needs: ({ requirements }) => ({
    patterns: requirements.flatMap(({ header = [] }) => header).map(({ pattern }) => pattern),
  }),
});
