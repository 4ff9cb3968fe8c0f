import type { Check, Test } from "../model/check.ts";
import { PASSED, type Verdict } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";
import { judgeCompiles } from "./compiles/index.ts";
import { judgeDialogue } from "./dialogue/index.ts";
import { judgeFreeDialogue } from "./free-dialogue/judge.ts";
import { judgeManual } from "./manual/index.ts";
import { judgeProgram } from "./program/index.ts";
import { judgeCalls } from "./steps/judge.ts";
import { judgeStructure } from "./structure/judge.ts";
import { judgeStyle } from "./style/index.ts";

type Judge<Kind extends Test["kind"]> = (
  test: Extract<Test, { kind: Kind }>,
  built: BuiltSubmission,
) => Verdict | Promise<Verdict>;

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
export async function judge(check: Check, built: BuiltSubmission): Promise<Verdict> {
  let doubt: Verdict | undefined;
  for (const test of check.tests) {
    const verdict = await (JUDGES[test.kind] as Judge<Test["kind"]>)(test, built);
    if (verdict.status === "review") doubt ??= verdict;
    else if (verdict.status !== "passed") return verdict;
  }
  return doubt ?? PASSED;
}
