import { compiles } from "./compiles/index.ts";
import { dialogue } from "./dialogue/index.ts";
import { freeDialogue } from "./free-dialogue/index.ts";
import { guessing } from "./guessing/index.ts";
import type { CheckKind } from "./kind.ts";
import { manual } from "./manual/index.ts";
import { program } from "./program/index.ts";
import { steps } from "./steps/index.ts";
import { structure } from "./structure/index.ts";
import { studentTests } from "./student-tests/index.ts";
import { style } from "./style/index.ts";
import { suite } from "./suite/index.ts";

/** A check is of the first kind whose `key` it has. */
export const KINDS: CheckKind[] = [
  steps,
  guessing,
  freeDialogue,
  dialogue,
  program,
  suite,
  studentTests,
  structure,
  style,
  compiles,
  manual,
];
