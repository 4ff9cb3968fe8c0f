import { LANGUAGES } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import { isLost } from "../model/verdict.ts";
import type { BuiltSubmission } from "./built-submission.ts";
import { kindOf } from "./judge.ts";

const EXTENSIONS = LANGUAGES.map(({ extension }) => `\\${extension}`).join("|");
const FILE_ENDING = new RegExp(`(?:${EXTENSIONS})\\b(?::\\d+)*`, "g");

/**
 * What the code answers in each case of a check that it loses, as plain data that belongs to no language. It is
 * `undefined` if no case is lost, or if an answer can't be compared.
 */
export async function wrongAnswersOf(check: Check, built: BuiltSubmission): Promise<string[] | undefined> {
  const kind = kindOf(check);
  const answers: string[] = [];
  for (const [row, whole] of check.cases.entries()) {
    for (const { name, one } of (await kind.split?.(whole, built)) ?? [{ name: "", one: whole }]) {
      const verdict = await kind.judge(one, built);
      if (!isLost(verdict)) continue;
      // Each further case might hang as well.
      if (verdict.exhausted) return [...answers, JSON.stringify([row, name, "exhausted"])].sort();
      const answer =
        verdict.status === "failed" && kind.answerOf !== undefined
          ? await kind.answerOf(one, built)
          : verdict.message.replace(FILE_ENDING, "");
      if (answer === undefined) return undefined;
      answers.push(JSON.stringify([row, answer]));
    }
  }
  // Two languages' suites may have their tests in different orders.
  return answers.length > 0 ? answers.sort() : undefined;
}
