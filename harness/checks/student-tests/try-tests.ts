import type { Observation, Run } from "../../model/run.ts";
import type { TestResult } from "../../model/suite.ts";
import type { TestSession } from "../built-submission.ts";

export const MAX_TESTS = 500;
export const MAX_EXHAUSTED_TESTS = 10;

/** One test of the student's, run alone. */
export interface Tried {
  test: TestResult;
  observation: Observation;
  status: "passed" | "skipped" | "failed" | "unsupported";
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
  return { listing, tried, isComplete: tried.length === tests.length };
}

export function runTests(session: TestSession, ids: string[], changes?: string): Promise<Observation> {
  return observe(session, { kind: "tests", suite: session.suite, ids }, changes);
}

/** Whether a test failed, crashed or hung. */
export function hasFailure({ ending, tests = [] }: Observation): boolean {
  return ending.kind !== "finished" || tests.some(({ status }) => status === "failed");
}

async function observe(session: TestSession, task: Run["task"], changes?: string): Promise<Observation> {
  const [observation] = await session.run([{ task, input: [], afterInput: "close", launch: 1, changes }]);
  if (observation === undefined) throw new Error("A run gave no observation.");
  return observation;
}
