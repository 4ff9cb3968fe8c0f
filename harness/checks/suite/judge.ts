import type { Observation } from "../../model/run.ts";
import { type Finding, showPlace } from "../../model/source.ts";
import type { TestFailure } from "../../model/suite.ts";
import type { Evidence, Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure, judgeEnding, obstacleAt, withEvidence } from "../shared/ending.ts";
import { transcriptOf } from "../shared/evidence.ts";
import { findingAt, isOwn } from "../shared/own-code.ts";
import { clip, quote } from "../shared/quote.ts";
import { showFailure } from "../shared/test-failure.ts";
import { runTrials } from "../shared/trials.ts";
import { runOf, type SuiteCase, type Test } from "./find.ts";

const MAX_DIFF = 20_000;

interface Judged {
  verdict: Verdict;
  /** The earlier test that hung, exited or was blocked, so that this one was never reached. */
  endedBy?: string;
}

/** Several checks often count one test, which then runs once. */
const judged = new WeakMap<BuiltSubmission, Map<string, Promise<Judged>>>();
/** The earlier tests that end a run, which are left out from then on. */
const runEnders = new WeakMap<BuiltSubmission, Set<string>>();

export async function judgeTest(one: SuiteCase, built: BuiltSubmission): Promise<Verdict> {
  const { test } = one;
  if (test === undefined) throw new Error("A suite must be split into its tests before it is judged.");
  const [known, ends] = [
    judged.get(built) ?? new Map<string, Promise<Judged>>(),
    runEnders.get(built) ?? new Set<string>(),
  ];
  judged.set(built, known);
  runEnders.set(built, ends);
  const setting = JSON.stringify({ ...one, suite: one.suite.hash, test: undefined });
  for (;;) {
    const reachable = { ...test, after: test.after.filter((id) => !ends.has(setting + id)) };
    const key = setting + JSON.stringify(reachable);
    const result = known.get(key) ?? runTest({ ...one, test: reachable }, built);
    known.set(key, result);
    const { verdict, endedBy } = await result;
    if (endedBy === undefined) return verdict;
    ends.add(setting + endedBy);
  }
}

async function runTest(one: SuiteCase & { test: Test }, built: BuiltSubmission): Promise<Judged> {
  let endedBy: string | undefined;
  const judge = (actual: Observation): Verdict | undefined => {
    if (actual.ending.kind !== "finished")
      endedBy ??= one.test.after.find((id) => !actual.tests?.some((result) => result.id === id));
    const verdict = judgeRun(actual, one, built);
    if (verdict === undefined || verdict.status === "blocked") return verdict;
    return withEvidence(verdict, { transcript: transcriptOf(actual, one.input) });
  };
  const verdict = await runTrials({ ...one, run: runOf(one, one.test), usesReference: false, judge }, built);
  return { verdict, endedBy };
}

function judgeRun(
  { ending, tests = [] }: Observation,
  one: SuiteCase & { test: Test },
  built: BuiltSubmission,
): Verdict | undefined {
  const subject = `The test ${quote(one.test.name)}`;
  if (ending.kind !== "finished") return judgeEnding(ending, subject, built);
  const result = tests.find(({ id }) => id === one.test.id);
  // A row of a parameterised test is lost if the student's code supplies the rows.
  if (result === undefined) return failure(`${subject} did not run beside this code`);
  if (result.status === "passed") return undefined;
  // The reference meets the test's assumptions, so skipping it must not earn its points.
  if (result.status !== "failed") return failure(`${subject} stopped, since this code doesn't meet its assumptions`);

  const { place, type } = result.failure ?? {};
  const what = showFailure(result.failure);
  const earlier = tests.find((other) => other !== result && other.status === "failed");
  const lead = earlier === undefined ? subject : `${subject} runs after ${quote(earlier.name)}, which failed. It too`;
  const message = `${lead} failed${place === undefined ? "" : ` at ${showPlace(place)}`}: ${what}`;
  const cause = place === undefined ? message : `${type} at ${showPlace(place)}`;
  const obstacle = type === undefined || place === undefined ? undefined : obstacleAt(type, place, built);
  const findings = calledAt(one.suite.text.split("\n")[(result.failure?.suiteLine ?? 0) - 1] ?? "", built);
  const evidence = { ...(findings.length > 0 && { findings }), ...evidenceOf(result.failure, one) };
  return { status: "failed", message, cause, obstacle, evidence };
}

/** The student's methods that a line of the suite calls. A name that several of them have says nothing. */
function calledAt(line: string, { outline }: BuiltSubmission): Finding[] {
  const names = new Set(line.match(/(?<![\p{L}\d_$])[\p{L}\d_$]+(?=\()/gu));
  return [...names].flatMap((name) => {
    const named = outline.routines.filter(
      (one) => one.name === name && one.kind !== "constructor" && !one.abstract && isOwn(one, outline),
    );
    return named.length === 1 ? named.map(findingAt) : [];
  });
}

function evidenceOf(failure: TestFailure | undefined, { suite, quotesSuite }: SuiteCase): Evidence {
  const { expected, actual, place, suiteLine = 0 } = failure ?? {};
  const line = quotesSuite ? suite.text.split("\n")[suiteLine - 1]?.trim() : undefined;
  const isLong = expected !== undefined && actual !== undefined && (expected + actual).includes("\n");
  return {
    ...(line && { steps: [`${suite.name}:${suiteLine}: ${clip(line)}`] }),
    ...(isLong && { diff: { expected: clip(expected, MAX_DIFF), actual: clip(actual, MAX_DIFF) } }),
    ...(place && { findings: [{ ...place, message: showFailure(failure) }] }),
  };
}
