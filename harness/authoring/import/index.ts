import path from "node:path";
import { NO_REFERENCE_ANSWER } from "../../checks/shared/trials.ts";
import { listingOf } from "../../checks/suite/find.ts";
import { Grader } from "../../grading/grader.ts";
import { supportOf } from "../../grading/support.ts";
import type { Toolchains } from "../../grading/toolchains.ts";
import { HarnessError, InputError } from "../../model/errors.ts";
import type { Lab } from "../../model/lab.ts";
import { baseNameOf, showPlace, stemOf } from "../../model/source.ts";
import type { Suite, TestResult } from "../../model/suite.ts";
import { count } from "../../model/text.ts";
import { makeTemp, removeTemp } from "../../sandbox/temp.ts";
import { loadLab } from "../../spec/load.ts";
import { suitesOf } from "../../spec/read-suite.ts";
import { yamlOf } from "../../spec/write.ts";
import { type Files, writeFiles } from "../files.ts";
import { checksOf, type ImportedCheck } from "./checks.ts";
import { type Draft, draftOf } from "./lab-files.ts";
import { readProject } from "./read-project.ts";

export interface Imported {
  files: Files;
  checks: number;
  /** What was guessed or left out, a sentence or two each. */
  notes: string[];
}

/** Makes a lab of a solved project. Its tests are listed and run in the sandbox, so that the lab grades as it stands. */
export async function importProject(folder: string, id: string, toolchains: Toolchains): Promise<Imported> {
  const draft = draftOf(readProject(folder), id);
  const spec = `specs/${id}.yaml`;
  const specOf = (checks: object[]): string =>
    `# yaml-language-server: $schema=lab.schema.json\n${yamlOf({ ...draft.heading, checks })}`;
  const scratch = makeTemp();
  const labOf = (checks: object[]): Lab => {
    writeFiles(scratch, { [spec]: specOf(checks) });
    return loadLab(path.join(scratch, spec));
  };
  try {
    writeFiles(scratch, draft.files);
    const notes = [...draft.notes];
    const listed = await listChecks(draft, labOf, { toolchains, notes });
    const checks = listed.length === 0 ? [] : await passingOf(listed, labOf(listed), { toolchains, notes });
    if (checks.length === 0)
      throw new InputError([`${folder}: no test passes, so nothing was written.`, ...notes.slice(1)].join("\n"));
    return { files: { ...draft.files, [spec]: specOf(checks) }, checks: checks.length, notes };
  } finally {
    removeTemp(scratch);
  }
}

interface Work {
  toolchains: Toolchains;
  notes: string[];
}

async function listChecks(draft: Draft, labOf: (checks: object[]) => Lab, work: Work): Promise<ImportedCheck[]> {
  const suites = draft.suites.filter((suite) => {
    const isFirst = draft.suites.find((other) => baseNameOf(other) === baseNameOf(suite)) === suite;
    if (!isFirst) work.notes.push(`${suite} was left out, since another suite is called ${baseNameOf(suite)}.`);
    return isFirst;
  });
  // They are built together, since one may extend or call another.
  const lab = labOf(suites.map((suite, index) => ({ id: `suite-${index}`, name: "All", points: 1, suite })));
  await noteErrors(lab, work);
  const listings = await listingsIn(lab, work);
  const [tests, ids] = [listings.flat(), new Set<string>()];
  const checks = suites.flatMap((suite, index) => {
    const part = draft.suites.length > 1 ? stemOf(baseNameOf(suite)) : undefined;
    return checksOf(suite, listings[index] ?? [], ids).map((check) => ({ ...check, part }));
  });
  const skipped = tests.filter(({ status }) => status === "skipped").length;
  if (skipped > 0) work.notes.push(`The suites skip ${count(skipped, "test")}, which got no check.`);
  work.notes.push(
    tests.some(({ graded }) => graded)
      ? "Points and visibility come from @GradedTest. Any other test is worth 1 point, and is public."
      : "Each test is worth 1 point, and is public.",
  );
  return checks;
}

async function noteErrors({ variants: [variant] }: Lab, { toolchains, notes }: Work): Promise<void> {
  const { errors } = await toolchains.of(variant.language).build(variant.referenceFiles, [], supportOf(variant, []));
  for (const error of errors.slice(0, 3)) notes.push(`The compiler objects to ${showPlace(error)}: ${error.message}`);
}

/** The tests of each check's suite. */
async function listingsIn(lab: Lab, { toolchains, notes }: Work): Promise<TestResult[][]> {
  const [variant] = lab.variants;
  const grader = new Grader(lab, { toolchains });
  const leaveOut = (error: unknown): TestResult[] => {
    if (!(error instanceof HarnessError) || !isOfTheProject(error.message)) throw error;
    notes.push(`A suite was left out. ${reasonIn(error.message)}`);
    return [];
  };
  try {
    const listings: TestResult[][] = [];
    for (const check of variant.checks) {
      const list = async (suite: Suite): Promise<TestResult[]> =>
        listingOf({ suite }, await grader.answersOf(variant).built(check));
      for (const suite of suitesOf(check)) listings.push(await list(suite).catch(leaveOut));
    }
    return listings;
  } finally {
    await grader.close();
  }
}

async function passingOf(checks: ImportedCheck[], lab: Lab, { toolchains, notes }: Work): Promise<ImportedCheck[]> {
  const grader = new Grader(lab, { toolchains });
  const reference = { id: "reference", files: lab.variants[0].referenceFiles, otherPaths: [], repairs: [] };
  const grade = await grader.grade(reference).finally(() => grader.close());
  for (const { status, name, message } of grade.checks) {
    if (status === "error" && !isOfTheProject(message)) throw new HarnessError(message);
    if (status !== "passed") notes.push(`"${name}" was left out. ${reasonIn(message)}`);
  }
  return checks.filter((_, index) => grade.checks[index]?.status === "passed");
}

/** Any other error, such as a missing JDK, says nothing about the project, and stops the import. */
function isOfTheProject(message: string): boolean {
  return message.startsWith(NO_REFERENCE_ANSWER);
}

function reasonIn(message: string): string {
  return message.replace(NO_REFERENCE_ANSWER, "").trim();
}
