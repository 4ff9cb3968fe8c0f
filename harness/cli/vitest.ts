import path from "node:path";
import { fileURLToPath } from "node:url";
import { FROZEN_SPEC } from "../authoring/frozen-copy.ts";
import { readSubmission } from "../course/collect.ts";
import { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import type { CheckResult } from "../model/grade.ts";
import type { SourceFile } from "../model/source.ts";
import { count } from "../model/text.ts";
import { feedbackOn } from "../reporters/feedback.ts";
import { isWrong } from "../reporters/wording.ts";
import { loadLab } from "../spec/load.ts";
import { defused } from "./terminal.ts";
import { withToolchains } from "./toolchains.ts";

/** As much of vitest's context as is used. */
type Body = (context: { skip(note: string): void }) => Promise<void>;

interface Checked {
  checks: CheckResult[];
  /** With absolute paths. */
  files: SourceFile[];
}

/**
 * All that the package exports. Given the URL of a handout's test file, it makes the body of a test from a check's id.
 * The work is graded once, when the first test runs, and exactly as `labgrade check` grades it.
 */
export function checker(testFile: string): (id: string) => Body {
  let checked: Promise<Checked> | undefined;
  return (id) =>
    async ({ skip }) => {
      checked ??= checkAll(path.dirname(fileURLToPath(testFile)));
      const { checks, files } = await checked;
      const check = checks.find((one) => one.id === id);
      if (check === undefined) throw new Error(`This lab has no check called "${id}".`);
      if (isWrong(check) || check.status === "error") throw errorOf(check, files);
      if (check.kind === "manual") skip(`${count(check.maxPoints, "point")} marked by hand`);
      else if (check.status !== "passed") skip(defused(feedbackOn([check]).get(check)?.split("\n")[0] ?? ""));
    };
}

async function checkAll(ownFolder: string): Promise<Checked> {
  const lab = loadLab(path.join(ownFolder, FROZEN_SPEC));
  const folder = path.dirname(ownFolder);
  const submission = await readSubmission(folder);
  const { checks } = await withToolchains({ jobs: 1, ownWork: true }, (toolchains) =>
    new Grader(lab, { toolchains }).grade(submission),
  );
  const files = stage(lab, submission).files.map((file) => ({ ...file, path: path.join(folder, file.path) }));
  return { checks, files };
}

/** Its stack is the place in the student's code, if there is one, so that an editor marks that line. */
function errorOf(check: CheckResult, files: SourceFile[]): Error {
  const error = new Error(defused(feedbackOn([check]).get(check) ?? ""));
  const [finding] = check.evidence?.findings ?? [];
  const file = files.find(({ name }) => name === finding?.file);
  error.stack = file === undefined ? "" : `Error\n    at ${file.path}:${finding?.line ?? 1}:1`;
  return error;
}
