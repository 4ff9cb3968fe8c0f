import type { BuiltSubmission } from "../checks/built-submission.ts";
import { withGivenLines } from "../languages/given-lines.ts";
import { solutionOf, splitTests, testFilesOf } from "../languages/test-files.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Outline } from "../model/outline.ts";
import type { Observation, Run } from "../model/run.ts";
import { type Finding, type SourceFile, stemOf } from "../model/source.ts";
import type { Helper } from "../model/support.ts";
import { openSession, openTests } from "./open-session.ts";
import type { Lint } from "./scheduler.ts";
import { assertLabIsSound, helpersOf } from "./support.ts";
import type { Toolchains } from "./toolchains.ts";

/** Built code, with the driver that runs it. Close it when the checks are done. */
export interface OpenSubmission extends BuiltSubmission {
  /** What a check is judged on. Hidden and public checks get different objects, and so share nothing remembered. */
  viewFor(check: Pick<Check, "hidden">): BuiltSubmission;
  close(): Promise<void>;
}

export interface BuildRequest {
  variant: LanguageVariant;
  files: SourceFile[];
  missing?: Finding[];
  starter?: BuiltSubmission["starter"];
  reference(runs: Run[], hidden: boolean): Promise<Observation[]>;
  /** Only structure checks need it. */
  meaningsOf?: BuiltSubmission["meaningsOf"];
  /** Only students' tests need them. */
  mutants?: BuiltSubmission["mutants"];
  /** `false` lets no two runs or checks share anything. */
  shortcuts?: boolean;
  /** The driver and the linter that these checks need start beside the build, rather than after it. */
  upcoming?: Check[];
  /** Takes the place of the toolchain's own linter. */
  lint?: Lint;
}

export async function buildSubmission(toolchains: Toolchains, request: BuildRequest): Promise<OpenSubmission> {
  const { variant, files, missing = [], reference, upcoming = [], shortcuts = true } = request;
  const { limits, data } = variant;
  const toolchain = toolchains.of(variant.language);
  const { program, tests } = splitTests(files, variant);
  const open = (helpers: Helper[]): ReturnType<typeof openSession> =>
    openSession(toolchains, { variant, files: program, helpers, shortcuts });
  // A public check's process never holds a helper that only hidden checks use, since code there could print it.
  const [publicHelpers, hiddenHelpers] = helpersOf(variant);
  const forPublic = open(publicHelpers);
  const forHidden = hiddenHelpers === publicHelpers ? forPublic : open(hiddenHelpers);
  const run = async (runs: Run[], hidden: boolean): Promise<Observation[]> => {
    const [used, other] = hidden ? [forHidden, forPublic] : [forPublic, forHidden];
    if (used !== other) await other.session.close();
    const observations = await used.session.run(runs, hidden);
    await assertLabIsSound(observations, variant, toolchain);
    return observations;
  };
  if (upcoming.some(({ category }) => category === "behaviour")) forPublic.session.prepare();
  const lint: Lint = request.lint ?? ((config) => toolchain.lint(withGivenLines(files, variant), config));
  const linting = Promise.allSettled(upcoming.flatMap(({ needs }) => needs.lintConfigs).map(lint));
  const close = async (): Promise<void> =>
    void (await Promise.all([forPublic.session.close(), forHidden.session.close(), linting]));

  const [{ outline, errors }] = await Promise.all([forPublic.building, forHidden.building]).catch(async (error) => {
    await close();
    throw error;
  });
  const nameOf = (name: string): string =>
    chooseName(variant.submit.find((names) => names.includes(name)) ?? [], outline) ?? name;
  const underOwnName = (run: Run): Run =>
    run.task.kind === "program" ? { ...run, task: { ...run.task, name: nameOf(run.task.name) } } : run;
  const missingTests = missing.filter(({ file }) => testFilesOf(variant).includes(stemOf(file)));
  const viewOf = (hidden: boolean): BuiltSubmission => ({
    files,
    tests,
    starter: request.starter,
    outline,
    errors,
    missing: missing.filter((one) => !missingTests.includes(one)),
    missingTests,
    limits,
    data,
    run: (runs) => run(runs.map(underOwnName), hidden),
    reference: (runs) => reference(runs, hidden),
    nameOf,
    meaningsOf: request.meaningsOf ?? (async () => ({})),
    mutants: request.mutants ?? (async () => undefined),
    openTests: (suite, beside) =>
      openTests(toolchains, {
        variant,
        files: beside === "reference" ? solutionOf(variant) : program,
        suite,
        tests,
        shortcuts,
      }),
    lint,
    show: (action) => toolchain.show(action),
  });
  const [publicView, hiddenView] = [viewOf(false), viewOf(true)];
  const viewFor = ({ hidden }: Pick<Check, "hidden">): BuiltSubmission =>
    shortcuts ? (hidden ? hiddenView : publicView) : viewOf(hidden);
  return { ...publicView, viewFor, close };
}

/** Where a student handed in several of the names allowed, the one that is a program wins. */
function chooseName(names: string[], { files, routines }: Outline): string | undefined {
  const present = names.filter((name) => files.some((file) => stemOf(file.name) === name));
  const isProgram = (name: string): boolean =>
    routines.some(
      (routine) =>
        stemOf(routine.file) === name &&
        routine.uses.some(({ kind }) => kind === "call" || kind === "create" || kind === "loop") &&
        (routine.owner === undefined ? routine.kind === "body" : routine.name === "main"),
    );
  return present.find(isProgram) ?? present[0] ?? names[0];
}
