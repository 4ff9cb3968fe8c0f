import type { ExpectStatic } from "@vitest/expect";
import {
  collectTests,
  type File,
  type Suite,
  startTests,
  type Task,
  type Test,
  type VitestRunner,
  type VitestRunnerConfig,
} from "@vitest/runner";
import { getTests } from "@vitest/runner/utils";
import type { SuiteTask, TestFailure } from "../../../model/suite.ts";
import { type Cases, labelsOf } from "./cases.ts";
import { checkCounts, resetCounts } from "./expect.ts";
import type { Host } from "./host.ts";

const NOT_DECLARED = "The suite makes its tests from what your code gives it, and this one was not among them.";

/** vitest's defaults, except that tests never overlap. */
export const config = {
  root: "/",
  setupFiles: [],
  passWithNoTests: true,
  allowOnly: true,
  sequence: { seed: 0, hooks: "stack", setupFiles: "list" },
  maxConcurrency: 1,
  testTimeout: 5000,
  hookTimeout: 10_000,
  retry: 0,
  tags: [],
} as unknown as VitestRunnerConfig;

export async function runTask(task: SuiteTask, host: Host, cases: Cases, expect: ExpectStatic): Promise<void> {
  if (host.isJest) config.sequence.hooks = "list";
  const base: VitestRunner = {
    config,
    importFile: () => host.importSuite().catch((error: unknown) => cases.errors.push({ names: [], error })),
    extendTaskContext: (context) => Object.assign(context, { expect }),
  };
  if (task.kind === "tests") return void (await startTests(["/suite"], { ...base, ...runnerOf(task, host, cases) }));

  const [file] = (await collectTests(["/suite"], base)) as [File];
  const error = cases.errors[0] ?? file.result?.errors?.map((one) => ({ error: one }))[0];
  if (error !== undefined) throw error.error;
  for (const [id, { mode }] of cases.index(file))
    host.report({ ...labelsOf(id), status: mode === "run" ? "listed" : "skipped" });
}

/** Runs the tests with these ids, and reports each as it ends, until one fails or to the last. */
function runnerOf(
  { ids, goesOn }: { ids: string[]; goesOn?: boolean },
  host: Host,
  cases: Cases,
): Partial<VitestRunner> {
  const chosen = new Map<Task, string>();
  let undeclared: { id: string; error: unknown } | undefined;
  let hasFailed = false;
  const fail = (id: string, failure: TestFailure): void => {
    hasFailed = !goesOn;
    host.report({ ...labelsOf(id), status: "failed", failure });
  };
  const report = (test: Task): void => {
    const id = chosen.get(test);
    if (id === undefined || hasFailed) return;
    if (test.result?.state === "fail") fail(id, host.failureOf(test.result.errors?.[0]));
    else host.report({ ...labelsOf(id), status: test.result?.state === "pass" ? "passed" : "skipped" });
  };
  // Once the run has ended, the runner is left waiting, so that no more of the suite's hooks are called.
  const stopIfOver = (): Promise<void> | undefined => (host.isOver() ? new Promise(() => {}) : undefined);
  const skipAfterFailure = (task: Task): Promise<void> | undefined => {
    if (hasFailed) task.mode = "skip";
    return stopIfOver();
  };
  return {
    onCollected([file]) {
      host.endCollection();
      cases.index(file as File);
      for (const id of ids) {
        const { test, error = file?.result?.errors?.[0] } = cases.find(id);
        if (test === undefined) {
          undeclared = { id, error };
          if (!goesOn) break;
        } else chosen.set(test, id);
      }
      keepOnly([...chosen.keys()], file as File);
    },
    onBeforeRunSuite: skipAfterFailure,
    onBeforeRunTask: skipAfterFailure,
    onBeforeTryTask: (test) => resetCounts(test.fullTestName),
    onAfterTryTask: checkCounts,
    onTaskFinished: stopIfOver,
    onAfterRunTask: report,
    onAfterRunSuite(suite) {
      // An error in `beforeAll` fails the group's first test, and one in `afterAll` fails its last.
      const tests = getTests(suite);
      const blamed = tests.findLast(({ result }) => result?.state === "pass") ?? tests[0];
      const [id, error] = [blamed && chosen.get(blamed), suite.result?.errors?.[0]];
      if (id !== undefined && error !== undefined && !hasFailed) fail(id, host.failureOf(error));
    },
    onAfterRunFiles() {
      for (const test of chosen.keys()) if ((test as Test).mode !== "run") report(test);
      if (undeclared === undefined || hasFailed) return;
      const { id, error } = undeclared;
      fail(id, error === undefined ? { message: NOT_DECLARED } : host.failureOf(error));
    },
  };
}

/** Leaves in the file only these tests, in this order, with the groups around them. */
function keepOnly(tests: Task[], file: File): void {
  const kept = new Map<Suite, Set<Task>>([[file, new Set()]]);
  const keep = (task: Task): void => {
    const group = task.suite ?? file;
    task.concurrent = false;
    kept.set(group, (kept.get(group) ?? new Set<Task>()).add(task));
    if (group !== file) keep(group);
  };
  tests.forEach(keep);
  for (const [group, tasks] of kept) Object.assign(group, { tasks: [...tasks], shuffle: false });
}
