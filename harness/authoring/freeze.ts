import path from "node:path";
import { NO_REFERENCE_ANSWER } from "../checks/shared/trials.ts";
import { CodeNames } from "../grading/code-names.ts";
import { Grader } from "../grading/grader.ts";
import { withoutPaths } from "../grading/hash.ts";
import { round } from "../grading/score.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { givenFilesOf } from "../languages/given-lines.ts";
import { languageOf } from "../languages/index.ts";
import { solutionOf, testFilesOf } from "../languages/test-files.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, InputError } from "../model/errors.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { stemOf } from "../model/source.ts";
import { isLost } from "../model/verdict.ts";
import { makeTemp, removeTemp } from "../sandbox/temp.ts";
import { inLanguage } from "../spec/expand.ts";
import { loadLab, readSpec } from "../spec/load.ts";
import { ANSWERS_VERSION, type AnswersFile } from "../spec/read-frozen.ts";
import { suitesOf } from "../spec/read-suite.ts";
import { namedIn } from "../spec/reference.ts";
import { yamlOf } from "../spec/write.ts";
import { dataFilesOf } from "./data-files.ts";
import { type Files, under, writeFiles } from "./files.ts";
import { frozenBugsOf } from "./frozen-bugs.ts";
import { FROZEN_SPEC } from "./frozen-copy.ts";
import { type FrozenSupport, frozenSupportOf } from "./frozen-support.ts";
import { copyNameOf, namedFilesOf } from "./named-files.ts";

const ANSWERS = "answers.json";
const DATA = "data";
const PROVIDED = "provided";

/**
 * A copy of some of a variant's checks that grades as the lab does, with the reference's answers in its place. Students'
 * tests can be graded only with the reference itself, so a copy that students never get may have that too.
 */
export async function freeze(
  lab: Lab,
  variant: LanguageVariant,
  checks: Check[],
  toolchains: Toolchains,
  { isPrivate = false } = {},
): Promise<Files> {
  if (variant.frozen !== undefined)
    throw new InputError(`${path.relative("", lab.specPath)} is a copy without the solution. Use the lab's own spec.`);
  const answers: AnswersFile = {
    formatVersion: ANSWERS_VERSION,
    ...(await answersOf(lab, variant, { checks, isPrivate }, toolchains)),
    meanings: await new CodeNames(lab, toolchains).meaningsOf(
      variant,
      checks.flatMap(({ needs }) => needs.codeNames),
    ),
    starter: givenFilesOf(variant),
    bugs: await frozenBugsOf(lab, variant, checks, toolchains),
  };
  const support = frozenSupportOf(variant, checks);
  const provided = [...variant.provided, ...support.helpers].map((file) => [file.path, file.text]);
  const files: Files = {
    [FROZEN_SPEC]: specOf(lab, variant, checks, support),
    [ANSWERS]: JSON.stringify(answers),
    // The folder tells the language, so it has to survive git and zip even when nothing is provided.
    ...under(`${PROVIDED}/${variant.language}`, { ".gitkeep": "", ...Object.fromEntries(provided) }),
    ...namedFilesOf(checks),
    ...support.libraries?.files,
    ...under(DATA, dataFilesOf(variant.data)),
  };
  confirm(files, checks);
  return files;
}

async function answersOf(
  lab: Lab,
  variant: LanguageVariant,
  { checks, isPrivate }: { checks: Check[]; isPrivate: boolean },
  toolchains: Toolchains,
): Promise<Pick<AnswersFile, "answers" | "solution" | "mutants">> {
  const grader = new Grader(lab, { toolchains });
  try {
    const reference = { id: "reference", files: variant.referenceFiles, otherPaths: [], repairs: [] };
    const wanted = (check: Check): boolean =>
      checks.includes(check) && check.category === "behaviour" && check.needs.testFiles.length === 0;
    const grade = await grader.grade(reference, wanted);
    const broken = grade.checks.find(
      ({ status, message }) => status === "error" && !message.startsWith(NO_REFERENCE_ANSWER),
    );
    if (broken !== undefined) throw new HarnessError(broken.message);
    // A check stops at its first failure, and the answers to the rest of it would be missing.
    const lost = grade.checks.find((check) => isLost(check) || check.status === "error");
    if (lost !== undefined) {
      throw new InputError(
        `The ${languageOf(variant.language).title} reference fails "${lost.id}", so nothing was written. ${lost.message}`,
      );
    }
    const answers = await grader.answersOf(variant).freeze();
    if (!isPrivate || testFilesOf(variant).length === 0) return { answers };
    const solution = solutionOf(variant).map(({ name, path, text }) => ({ name, path, text }));
    return { answers, solution, mutants: await grader.mutantsOf(variant).caught() };
  } finally {
    await grader.close();
  }
}

/** Built from a list of what is needed, so that samples, mutants and whatever specs gain later stay behind. */
function specOf(
  lab: Lab,
  variant: LanguageVariant,
  checks: Check[],
  { helpers, labNames, libraries }: FrozenSupport,
): string {
  const whole = readSpec(lab.specPath);
  const spec = inLanguage(whole, variant.language) ?? whole;
  const kept = spec
    .need("checks")
    .items()
    .flatMap((node) => {
      const check = checks.find(({ id }) => id === node.need("id").text);
      if (check === undefined) return [];
      const copies = check.needs.files.map((file) => [file.key, copyNameOf(file, check)]);
      const keys = [...node.children].filter(([key]) => key !== "rubric");
      return [Object.fromEntries([...keys, ...copies])];
    });
  const left = variant.checks.filter((check) => !checks.includes(check));
  const points = round(left.reduce((sum, check) => sum + check.points, 0));
  const alsoChecked = namedIn(checks, variant.alsoChecked, [...helpers, ...checks.flatMap(suitesOf)]);
  return yamlOf({
    formatVersion: 1,
    lab: lab.id,
    title: lab.title,
    reference: PROVIDED,
    frozen: {
      answers: ANSWERS,
      alsoChecked: alsoChecked.length > 0 ? alsoChecked : undefined,
      labNames: labNames.length > 0 ? labNames : undefined,
      withheld: left.length > 0 ? { checks: left.length, points } : undefined,
    },
    submit: spec.get("submit"),
    provided: spec.get("provided"),
    helpers: helpers.length > 0 ? helpers.map(({ name }) => stemOf(name)) : undefined,
    libraries: libraries?.listed,
    data: variant.data && DATA,
    limits: variant.limits,
    checks: kept,
  });
}

/** Reads the copy back, which must hold exactly these checks. */
function confirm(files: Files, checks: Check[]): void {
  const folder = makeTemp();
  writeFiles(folder, files);
  const copies = loadLab(path.join(folder, FROZEN_SPEC)).variants[0].checks;
  removeTemp(folder);
  const show = (check: Check | undefined): string => JSON.stringify(check, withoutPaths);
  const altered = checks.find((check, index) => show(check) !== show(copies[index])) ?? copies[checks.length];
  if (altered !== undefined)
    throw new HarnessError(`Nothing was written, because "${altered.id}" would not be the same check in the copy.`);
}
