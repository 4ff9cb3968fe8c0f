import { type CheckKind, defineKind } from "../kind.ts";
import { judgeStructure, unknownNames } from "./judge.ts";
import { KEYS, readStructure } from "./read.ts";
import { namesIn } from "./rules/names.ts";

/** Judges how the code is built, from its outline. It runs nothing. */
export const structure: CheckKind = defineKind({
  key: "structure",
  category: "structure",
  keys: KEYS,
  read: readStructure,
  judge: judgeStructure,
  problems: async (one, reference) =>
    one.requirements.flatMap(namesIn).length === 0 ? [] : unknownNames(one, await reference()),
  needs: ({ requirements }) => ({
    codeNames: requirements.flatMap(namesIn),
    patterns: requirements.flatMap(({ header = [] }) => header).map(({ pattern }) => pattern),
  }),
});
