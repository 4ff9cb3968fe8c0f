import type { Check, Test } from "../model/check.ts";
import { PASSED, type Verdict } from "../model/verdict.ts";
import { judgeCalls } from "./calls.ts";
import { judgeCompiles } from "./compiles.ts";
import { judgeDialogue } from "./dialogue.ts";
import { judgeFreeDialogue } from "./free-dialogue/index.ts";
import { judgeManual } from "./manual.ts";
import { judgeProgram } from "./program.ts";
import { judgeStructure } from "./structure.ts";
import { judgeStyle } from "./style.ts";
import type { Work } from "./work.ts";

type Judge<Kind extends Test["kind"]> = (test: Extract<Test, { kind: Kind }>, work: Work) => Verdict | Promise<Verdict>;

const JUDGES: { [Kind in Test["kind"]]: Judge<Kind> } = {
  calls: judgeCalls,
  program: judgeProgram,
  dialogue: judgeDialogue,
  freeDialogue: judgeFreeDialogue,
  structure: judgeStructure,
  style: judgeStyle,
  compiles: judgeCompiles,
  manual: judgeManual,
};

/** The first test that fails, or else the first that is in doubt. */
export async function judge(check: Check, work: Work): Promise<Verdict> {
  let doubt: Verdict | undefined;
  for (const test of check.tests) {
    const verdict = await (JUDGES[test.kind] as Judge<Test["kind"]>)(test, work);
    if (verdict.status === "review") doubt ??= verdict;
    else if (verdict.status !== "passed") return verdict;
  }
  return doubt ?? PASSED;
}
