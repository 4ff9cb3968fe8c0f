import { type CheckKind, defineKind } from "../kind.ts";
import { withNeedsOfFiles } from "../shared/file-keys.ts";
import { judgeFreeDialogue } from "./judge.ts";
import { KEYS, readFreeDialogue } from "./read.ts";

/** A dialogue with a random program, in any wording. */
export const freeDialogue: CheckKind = defineKind({
  key: "random",
  category: "behaviour",
  keys: KEYS,
  read: readFreeDialogue,
  judge: judgeFreeDialogue,
  needs: withNeedsOfFiles,
});
