import { HarnessError } from "../../model/errors.ts";
import type { Observation } from "../../model/run.ts";
import type { Suite, SuiteTask, TestResult } from "../../model/suite.ts";
import { helperNamed, helperNameOf } from "../../model/support.ts";
import { listOf } from "../../model/text.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding } from "../shared/ending.ts";
import type { ExpectedFiles, GivenFiles } from "../shared/file-keys.ts";
import type { Comparison, Dice } from "../shared/keys.ts";
import { quote } from "../shared/quote.ts";
import { showFailure } from "../shared/test-failure.ts";
import { NO_REFERENCE_ANSWER, runsOf, type Trials } from "../shared/trials.ts";

export interface SuiteCase extends Dice, GivenFiles, ExpectedFiles {
  suite: Suite;
  /** Patterns for the titles of the tests that count. Without them, all do. */
  tests?: string[];
  /** Whether feedback may show a line of the suite. */
  quotesSuite: boolean;
  input: string[];
  comparison: Comparison;
  /** The one test that is judged, once the case has been split. */
  test?: Test;
}

export interface Test extends Pick<TestResult, "id" | "name"> {
  /** The tests that must run before it, since it fails alone even on the reference. */
  after: string[];
}

const MAX_TITLES_SHOWN = 5;

/** The tests that count, all of which the reference passes. Anything else is the spec's fault, so this throws. */
export async function testsOf(one: SuiteCase, built: BuiltSubmission): Promise<Test[]> {
  const listing = await listingOf(one, built);
  const patterns = one.tests ?? ["*"];
  const unused = patterns.find((pattern) => !listing.some(({ title }) => fits(title, pattern)));
  if (unused !== undefined) {
    const titles = [...new Set(listing.map(({ title }) => quote(title)))].slice(0, MAX_TITLES_SHOWN);
    refuse(`No test in ${one.suite.name} is called ${quote(unused)}. It has tests such as ${listOf(titles)}.`);
  }
  const active = listing.filter(({ status }) => status !== "skipped");
  const tests: Test[] = [];
  for (const [index, { id, name, title }] of active.entries()) {
    if (!patterns.some((pattern) => fits(title, pattern))) continue;
    let test: Test = { id, name, after: [] };
    const alone = await onReference(one, test, built);
    let { status } = alone;
    if (status === "failed" && index > 0) {
      test = { ...test, after: active.slice(0, index).map((earlier) => earlier.id) };
      ({ status } = await onReference(one, test, built));
    }
    if (status === "failed") refuse(`The reference fails the test ${quote(name)}. ${alone.why}`);
    if (status === "passed") tests.push(test);
  }
  return tests.length > 0 ? tests : refuse(`${one.suite.name} skips every test that this check names.`);
}

export function runOf({ suite, input }: SuiteCase, { id, after }: Test): Trials["run"] {
  const task: SuiteTask = { kind: "tests", ...nameOf(suite), ids: [...after, id] };
  return { task: after.length > 0 ? { ...task, goesOn: true } : task, input, afterInput: "close" };
}

export async function listingOf(
  { suite, files }: Pick<SuiteCase, "suite" | "files">,
  built: BuiltSubmission,
): Promise<TestResult[]> {
  const task: SuiteTask = { kind: "listTests", ...nameOf(suite) };
  const [listing] = await built.reference(runsOf({ run: { task, input: [], afterInput: "close" }, files }));
  if (listing === undefined || listing.ending.kind !== "finished")
    return refuse(`The tests in ${suite.name} can't be listed. ${listing ? whyEnded(listing, built) : ""}`);
  return listing.tests?.length ? listing.tests : refuse(`${suite.name} holds no tests.`);
}

async function onReference(
  one: SuiteCase,
  test: Test,
  built: BuiltSubmission,
): Promise<{ status: TestResult["status"]; why?: string }> {
  let status: TestResult["status"] = "passed";
  for (const answer of await built.reference(runsOf({ ...one, run: runOf(one, test) }))) {
    if (answer.ending.kind === "unsupported")
      refuse(`The test ${quote(test.name)} can't run. ${whyEnded(answer, built)}`);
    const result = answer.tests?.find(({ id }) => id === test.id);
    if (answer.ending.kind !== "finished") return { status: "failed", why: whyEnded(answer, built) };
    if (result === undefined || result.status === "failed")
      return { status: "failed", why: showFailure(result?.failure) };
    if (result.status === "skipped") status = "skipped";
  }
  return { status };
}

function whyEnded({ ending }: Observation, built: BuiltSubmission): string {
  if (ending.kind === "unsupported") return `It uses ${ending.what}, which labgrade doesn't support.`;
  if (ending.kind !== "blocked") return judgeEnding(ending, "It", built).message;
  const { file, line, message } = ending.finding;
  return `${helperNamed(file) ?? file}${line === undefined ? "" : `:${line}`}: ${message}`;
}

function nameOf({ name, hash }: Suite): Pick<SuiteTask, "suite" | "hash"> {
  return { suite: helperNameOf(name), hash };
}

/** The pattern that fits this title and no other. */
export function patternOf(title: string): string {
  return title.replaceAll("*", "\\*");
}

/** Whether the title fits a pattern in which `*` stands for any text, and `\*` for a star. */
export function fits(title: string, pattern: string): boolean {
  const [first = "", ...others] = pattern.split(/(?<!\\)\*/).map((part) => part.replaceAll("\\*", "*"));
  const last = others.pop();
  if (last === undefined) return title === first;
  let at = title.startsWith(first) ? first.length : -1;
  for (const part of others) {
    const found = at < 0 ? -1 : title.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && title.length - last.length >= at && title.endsWith(last);
}

function refuse(why: string): never {
  throw new HarnessError(`${NO_REFERENCE_ANSWER} ${why}`);
}
