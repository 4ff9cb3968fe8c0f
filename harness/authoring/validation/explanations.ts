import path from "node:path";
import { includesAnswers } from "../../grading/known-bugs.ts";
import type { KnownBug } from "../../model/lab.ts";
import { count, listOf } from "../../model/text.ts";
import { failed, passed, type ValidationContext, type ValidationResult } from "./result.ts";

/** Each sample that explains a bug has wrong answers of its own, by which students with that bug are known. */
export async function validateExplanations({ lab, grader }: ValidationContext): Promise<ValidationResult[]> {
  const problems = new Map<string, string>();
  const names = new Set<string>();
  for (const { samples } of lab.variants) {
    const bugs: (KnownBug & { name: string })[] = [];
    for (const { explains, ...sample } of samples) {
      if (explains === undefined) continue;
      const name = path.basename(sample.path);
      names.add(sample.path);
      const answers = await grader.bugs.answersOf(sample);
      if (answers === undefined) {
        const why = 'It needs a wrong answer that can be compared on every check under its "fails".';
        problems.set(`No student can be given the explanation of ${name}.`, why);
        continue;
      }
      const bug = { name, explains, answers };
      const twin = bugs.find(
        (other) => other.explains !== explains && includesAnswers(other, bug) && includesAnswers(bug, other),
      );
      if (twin !== undefined) {
        problems.set(
          `${twin.name} and ${name} can't be told apart, so a student would get both explanations.`,
          `They give the same wrong answers on ${listOf(sample.fails)}. Add a check on which they differ.`,
        );
      }
      bugs.push(bug);
    }
  }
  if (problems.size > 0) return [...problems].map(([text, detail]) => failed(text, [detail]));
  return names.size === 0 ? [] : [passed(`Wrong answers identify ${count(names.size, "explained bug")}.`)];
}
