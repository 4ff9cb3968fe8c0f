import { languageOf } from "../languages/index.ts";
import { testFilesOf } from "../languages/test-files.ts";
import type { CheckResult } from "../model/grade.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { folderOf, type SourceFile, stemOf } from "../model/source.ts";
import type { Staged } from "../model/submission.ts";
import { listOf } from "../model/text.ts";

/** Rewords what a result says of files that weren't handed in, for a student who has yet to create them. */
export function asAtHome(check: CheckResult, staged: Staged, variant: LanguageVariant): CheckResult {
  const { extension } = languageOf(variant.language);
  const create = (files: string[], joiner: "and" | "or"): string =>
    `Create ${listOf(
      files.map((file) => placeFor(file, staged.files, variant)),
      joiner,
    )}.`;
  if (staged.files.length === 0 && variant.frozen !== undefined && check.status === "blocked") {
    const message = create(
      variant.submit.map(([name]) => name + extension),
      "and",
    );
    return { ...check, message, cause: message, obstacle: "There is no code yet", hint: undefined };
  }
  const reword = (text: string): string =>
    staged.missing.reduce((reworded, { message }) => {
      const [wanted = "", rest = ""] = message.split(" was not handed in.");
      return reworded.replaceAll(message, () => create(wanted.split(" or "), "or") + rest.replace(/: hand in .*/, "."));
    }, text);
  const otherCases = check.evidence?.otherCases?.map(reword);
  return {
    ...check,
    message: reword(check.message),
    cause: check.cause && reword(check.cause),
    cases: check.cases?.map((one) => ({ ...one, message: reword(one.message) })),
    ...(otherCases && { evidence: { ...check.evidence, otherCases } }),
  };
}

/** A new file goes beside the student's others, or in a handout beside the provided ones. */
function placeFor(file: string, files: SourceFile[], variant: LanguageVariant): string {
  const tests = testFilesOf(variant);
  const isTest = (name: string): boolean => tests.includes(stemOf(name));
  if (variant.frozen !== undefined && isTest(file)) return `test/${file}`;
  const other = files.find(({ name }) => !isTest(name));
  const folders = languageOf(variant.language).packageFolders?.(variant.provided[0]?.text ?? "") ?? [];
  const folder = other === undefined ? ["src", ...folders].join("/") : folderOf(other.path);
  return [folder.replace(/\/$/, ""), file].filter(Boolean).join("/");
}
