import { HarnessError } from "../../model/errors.ts";
import { type SourceFile, stemOf } from "../../model/source.ts";
import { helperNamed } from "../../model/support.ts";
import { count, listOf } from "../../model/text.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltMutant, BuiltSubmission, TestSession } from "../built-submission.ts";
import { blockedBy } from "../shared/ending.ts";
import { quote } from "../shared/quote.ts";
import { NO_REFERENCE_ANSWER } from "../shared/trials.ts";
import { judgeAtHome } from "./at-home.ts";
import {
  hasFailure,
  MAX_EXHAUSTED_TESTS,
  MAX_TESTS,
  runInOrder,
  runTests,
  type Trial,
  type Tried,
  tryTests,
} from "./try-tests.ts";

export interface StudentTestsCase {
  file: string;
  catches: number;
}

const MAX_NAMED = 10;

// A test that runs beside the reference could copy it into any text that it controls. So nothing here repeats such a
// text: feedback is made of counts, line numbers, and words that are in the student's own file.

export async function judgeStudentTests(one: StudentTestsCase, built: BuiltSubmission): Promise<Verdict> {
  const file = built.tests.find(({ name }) => stemOf(name) === built.nameOf(one.file) || stemOf(name) === one.file);
  if (file === undefined) {
    const missing = built.missingTests.find((finding) => stemOf(finding.file) === one.file);
    return missing
      ? blockedBy(missing, { ...built, missing: [missing] })
      : { status: "blocked", message: `No file is called ${one.file}.` };
  }
  const mutants = await built.mutants();
  if (mutants?.length === 0)
    throw new HarnessError(`${NO_REFERENCE_ANSWER} The other checks catch no mutant for students' tests to find.`);
  const session = await built.openTests(file, mutants === undefined ? "own code" : "reference");
  try {
    const trial = await tryTests(session);
    if (mutants === undefined) return judgeAtHome(trial, built);
    const missed = await missedBy(trial.tried, mutants, session);
    return verdictOf({ trial, file, mutants, missed }, one.catches);
  } finally {
    await session.close();
  }
}

async function missedBy(tried: Tried[], mutants: BuiltMutant[], session: TestSession): Promise<BuiltMutant[]> {
  const usable = tried.filter(({ status }) => status === "passed");
  if (usable.length === 0) return mutants;
  const idsOf = (some: Tried[]): string[] => some.map(({ test }) => test.id);
  // One run of them all is much cheaper, but tests that disturb each other would seem to catch every mutant.
  const disturb = hasFailure(await runTests(session, idsOf(usable)));
  const groups = disturb ? idsOf(usable.filter((one) => !one.needsEarlier)).map((id) => [id]) : [idsOf(usable)];
  const dependents = disturb ? idsOf(usable.filter((one) => one.needsEarlier)) : [];
  const missed: BuiltMutant[] = [];
  for (const mutant of mutants) {
    let isCaught = false;
    for (const group of groups) isCaught ||= hasFailure(await runTests(session, group, mutant.changes));
    if (dependents.length > 0) isCaught ||= hasFailure(await runInOrder(session, tried, mutant.changes), dependents);
    if (!isCaught) missed.push(mutant);
  }
  return missed;
}

interface Findings {
  trial: Trial;
  file: SourceFile;
  mutants: BuiltMutant[];
  missed: BuiltMutant[];
}

function verdictOf({ trial, file, mutants, missed }: Findings, catches: number): Verdict {
  const caught = mutants.length - missed.length;
  // The margin keeps a share such as 0.7 of 10 from needing 8.
  const needed = Math.ceil(catches * mutants.length - 1e-9);
  const dropped = trial.tried.filter(({ status }) => status === "failed");
  const message = [
    trial.tried.length === 0 ? whyNoTests(trial, file) : "",
    `Your tests catch ${caught} of ${count(mutants.length, "fault")}${caught < needed ? `, and full points take ${needed}` : ""}.`,
    missed.length > 0 && caught > 0 ? `The others are in ${showMethods(missed)}.` : "",
    showTests(dropped.filter(isUncompiled), file, "Left out for not compiling beside right code"),
    showTests(
      dropped.filter((one) => !isUncompiled(one)),
      file,
      "Left out for failing on right code",
    ),
  ]
    .filter(Boolean)
    .join(" ");
  if (caught >= needed) return { status: "passed", message };

  const unsupported = [trial.listing, ...trial.tried.map(({ observation }) => observation)].flatMap(({ ending }) =>
    ending.kind === "unsupported" ? ending.what : [],
  );
  if (unsupported.length === 0 && trial.isComplete)
    return { status: "failed", message, credit: caught / (catches * mutants.length) };
  const why = trial.isComplete
    ? "Some tests use a feature that labgrade can't follow"
    : `labgrade stops after ${MAX_TESTS} tests, or ${MAX_EXHAUSTED_TESTS} that run out of time or memory`;
  const facts = [...new Set(unsupported)].slice(0, MAX_NAMED).map((text) => ({ label: "Not supported", text }));
  return { status: "review", message: `${message} ${why}, so a person will look at it.`, evidence: { facts } };
}

function whyNoTests({ listing: { ending } }: Trial, file: SourceFile): string {
  if (ending.kind === "finished") return `${file.name} has no test that runs.`;
  if (ending.kind !== "blocked") return `${file.name} could not be loaded beside right code.`;
  const isOwn = helperNamed(ending.finding.file) === file.name && ending.finding.line !== undefined;
  return `${file.name} doesn't compile beside right code${isOwn ? `: see line ${ending.finding.line}` : ""}.`;
}

function isUncompiled({ observation }: Tried): boolean {
  return observation.ending.kind === "blocked";
}

function showTests(tests: Tried[], { text }: SourceFile, why: string): string {
  const names = tests.map(({ test: { title }, observation }) => {
    const line = observation.tests?.[0]?.failure?.suiteLine;
    return text.includes(title)
      ? quote(title)
      : line === undefined
        ? "a test with a computed name"
        : `the test at line ${line}`;
  });
  return names.length === 0 ? "" : `${why}: ${shortList([...new Set(names)])}.`;
}

function showMethods(missed: BuiltMutant[]): string {
  const counts = new Map<string, number>();
  for (const { method } of missed) counts.set(method, (counts.get(method) ?? 0) + 1);
  return shortList([...counts].sort(([, a], [, b]) => b - a).map(([method, number]) => `${method} (${number})`));
}

function shortList(items: string[]): string {
  return listOf(items.length > MAX_NAMED ? [...items.slice(0, MAX_NAMED), `${items.length - MAX_NAMED} more`] : items);
}
