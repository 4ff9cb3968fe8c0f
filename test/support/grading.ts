// How to write a cheap test, from the cheapest way to the dearest:
// 1. Call the function. A file that starts no process is part of `npm run test:quick`.
// 2. Put many checks in one `labOf`, call `gradeOf` once in `beforeAll`, and assert a row in each test, as
//    checks/kinds.test.ts does. The compilers are warm, so the cost is one build and one driver.
// 3. Run the built command with `labgrade`, which starts its compilers cold, for what only the command does.
//    Give it one class with a student for each case, rather than one run for each.
// Test files share their worker's modules and environment, so put back whatever you change.
import path from "node:path";
import { Grader } from "../../harness/grading/grader.ts";
import { Toolchains } from "../../harness/grading/toolchains.ts";
import { detectIsolation } from "../../harness/sandbox/isolation.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "./files.ts";
import { has } from "./tools.ts";

export const LANGUAGES = [
  { language: "typescript", extension: ".ts", skip: false },
  { language: "java", extension: ".java", skip: !has("javac") },
];

const opened = new Map();

// vitest ends a worker with this signal. Exiting, unlike dying of it, ends the compilers and removes their files.
process.once("SIGTERM", () => process.exit());

/** The warm tools that all of a worker's test files share. Don't close them. */
export function toolchainsAt(level = "full") {
  if (!opened.has(level))
    opened.set(
      level,
      detectIsolation(level).then((isolation) => new Toolchains({ isolation, jobs: 2 })),
    );
  return opened.get(level);
}

/** A lab whose spec has these lines after its heading, and whose reference holds these files. */
export function labOf(lines: string, reference: Record<string, string>) {
  const files = Object.entries(reference).map(([name, text]) => [
    `reference/${name.endsWith(".java") ? "java" : "typescript"}/${name}`,
    text,
  ]);
  const folder = folderOf({
    "lab.yaml": `formatVersion: 1\nlab: lab\nreference: reference\n${lines}`,
    ...Object.fromEntries(files),
  });
  return loadLab(path.join(folder, "lab.yaml"));
}

export function submissionOf(files: Record<string, string>, id = "student") {
  return {
    id,
    files: Object.entries(files).map(([name, text]) => ({ name, path: name, text })),
    otherPaths: [],
    repairs: [],
  };
}

export async function gradeOf(
  lab,
  files: Record<string, string>,
  { level = "full", cache = undefined, only = undefined } = {},
) {
  const grader = new Grader(lab, { toolchains: await toolchainsAt(level), cache });
  return grader.grade(submissionOf(files), only && (({ id }) => id === only)).finally(() => grader.close());
}

export function idsWith(grade, ...statuses: string[]) {
  return grade.checks.filter(({ status, kind }) => kind !== "manual" && statuses.includes(status)).map(({ id }) => id);
}
