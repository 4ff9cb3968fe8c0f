import path from "node:path";
import { afterAll } from "vitest";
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

afterAll(async () => {
  for (const toolchains of opened.values()) await (await toolchains).close();
});

/** One set of warm tools for a whole test file. */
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
