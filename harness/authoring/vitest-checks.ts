import path from "node:path";
import pc from "picocolors";
import { readSubmission } from "../course/intake/collect.ts";
import { Grader } from "../grading/grader.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import type { SourceFile } from "../model/source.ts";
import { count } from "../model/text.ts";
import { escapeWorkflowCommands } from "../reporters/escape.ts";
import { feedbackOn } from "../reporters/feedback.ts";
import { type StudentCheck, studentView } from "../reporters/student-view.ts";
import { gradeText } from "../reporters/terminal/grade.ts";
import { isWrong } from "../reporters/wording.ts";
import { loadLab } from "../spec/load.ts";
import { FROZEN_SPEC } from "./frozen-copy.ts";
import { checkWork, withCompileCheck } from "./own-work.ts";

/** The part of vitest's test context that is used. */
export interface TestContext {
  skip(note: string): void;
  task: { meta: { labgrade?: string } };
}

export interface GradedHandout {
  checks: StudentCheck[];
  /** Their paths are absolute. */
  files: SourceFile[];
  /** What `check` would print, for the handout's reporter. */
  text: string;
}

/** Grades the work in a handout, given the folder that holds the handout's copy of the spec. */
export async function gradeHandout(specFolder: string, toolchains: Toolchains): Promise<GradedHandout> {
  const lab = withCompileCheck(loadLab(path.join(specFolder, FROZEN_SPEC)));
  const folder = path.dirname(specFolder);
  const submission = await readSubmission(folder);
  const work = await checkWork(lab, new Grader(lab, { toolchains }), submission, () => true);
  const { checks } = studentView(work.grade, false);
  const files = work.files.map((file) => ({ ...file, path: path.join(folder, file.path) }));
  return { checks, files, text: escapeWorkflowCommands(gradeText(work, pc)) };
}

/** Passes, fails or skips the running test, according to the verdict of one check. */
export function reportCheck({ checks, files, text }: GradedHandout, id: string, { skip, task }: TestContext): void {
  task.meta.labgrade = text;
  const check = checks.find((one) => one.id === id);
  if (check === undefined) throw new Error(`This lab has no check called "${id}".`);
  if (isWrong(check) || check.status === "error") throw errorOf(check, files);
  if (check.kind === "manual") skip(`${count(check.maxPoints, "point")} marked by hand`);
  else if (check.status !== "passed")
    skip(escapeWorkflowCommands(feedbackOn([check]).get(check)?.split("\n")[0] ?? ""));
}

/** The error's stack points into the student's code where it can, so that an editor marks that line. */
function errorOf(check: StudentCheck, files: SourceFile[]): Error {
  const error = new Error(escapeWorkflowCommands(feedbackOn([check]).get(check) ?? ""));
  const [finding] = check.evidence?.findings ?? [];
  const file = files.find(({ name }) => name === finding?.file);
  error.stack = file === undefined ? "" : `Error\n    at ${file.path}:${finding?.line ?? 1}:1`;
  return error;
}
