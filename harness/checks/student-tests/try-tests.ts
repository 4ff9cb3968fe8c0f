import type { Observation, Run } from "../../model/run.ts";
import type { TestResult } from "../../model/suite.ts";
import type { TestSession } from "../built-submission.ts";

export const MAX_TESTS = 500;
export const MAX_EXHAUSTED_TESTS = 10;

/** One test of the student's. The observation is of it run alone. */
export interface Tried {
  test: TestResult;
  observation: Observation;
  status: "passed" | "skipped" | "failed" | "unsupported";
  /** Whether it passes only after the tests before it. */
  needsEarlier?: boolean;
}

export interface Trial {
  listing: Observation;
  tried: Tried[];
  /** False if there were too many tests, or too many that ran out of time. */
  isComplete: boolean;
}

export async function tryTests(session: TestSession): Promise<Trial> {
  const listing = await observe(session, { kind: "listTests", suite: session.suite });
  const listed = listing.ending.kind === "finished" ? (listing.tests ?? []) : [];
  const tests = listed.filter(({ status }) => status !== "skipped");
  const tried: Tried[] = [];
  let exhausted = 0;
  for (const test of tests.slice(0, MAX_TESTS)) {
    const observation = await runTests(session, [test.id]);
    const { ending } = observation;
    const status =
      ending.kind === "finished" ? observation.tests?.find(({ id }) => id === test.id)?.status : ending.kind;
    const isKnown = status === "passed" || status === "skipped" || status === "unsupported";
    tried.push({ test, observation, status: isKnown ? status : "failed" });
    if (ending.kind === "overLimit" && ["time", "memory"].includes(ending.limit)) exhausted += 1;
    if (exhausted === MAX_EXHAUSTED_TESTS) break;
  }
  return { listing, tried: await withDependents(tried, session), isComplete: tried.length === tests.length };
}

/** Tests that share an object pass in the student's editor, which runs them in order, though they may fail alone. */
async function withDependents(tried: Tried[], session: TestSession): Promise<Tried[]> {
  const doubted = tried.filter(hasFinished).filter(({ status }, index) => status === "failed" && index > 0);
  if (doubted.length === 0) return tried;
  const { ending, tests = [] } = await runInOrder(session, tried);
  if (ending.kind !== "finished") return tried;
  const passed = new Set(tests.filter(({ status }) => status === "passed").map(({ id }) => id));
  return tried.map((one) =>
    doubted.includes(one) && passed.has(one.test.id) ? { ...one, status: "passed", needsEarlier: true } : one,
  );
}

function hasFinished({ observation }: Tried): boolean {
  return observation.ending.kind === "finished";
}

/** Runs all the tests that don't end a run, and goes on after a failure. */
export function runInOrder(session: TestSession, tried: Tried[], changes?: string): Promise<Observation> {
  const ids = tried.filter(hasFinished).map(({ test }) => test.id);
  return observe(session, { kind: "tests", suite: session.suite, ids, goesOn: true }, changes);
}

export function runTests(session: TestSession, ids: string[], changes?: string): Promise<Observation> {
  return observe(session, { kind: "tests", suite: session.suite, ids }, changes);
}

/** Whether a test failed, crashed or hung. With `ids`, the failures of other tests don't count. */
export function hasFailure({ ending, tests = [] }: Observation, ids?: string[]): boolean {
  const counted = tests.filter(({ id }) => ids?.includes(id) ?? true);
  return ending.kind !== "finished" || counted.some(({ status }) => status === "failed");
}

async function observe(session: TestSession, task: Run["task"], changes?: string): Promise<Observation> {
  const [observation] = await session.run([{ task, input: [], afterInput: "close", launch: 1, changes }]);
  if (observation === undefined) throw new Error("A run gave no observation.");
  return observation;
}
