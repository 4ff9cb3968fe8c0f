import { appendFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Grade } from "../../model/grade.ts";
import { annotations } from "../../reporters/annotations.ts";
import { markdown } from "../../reporters/markdown.ts";
import type { Report } from "../../reporters/student-view.ts";
import { warn } from "./terminal.ts";

/** Gives the path on disk of a student's file, from its `SourceFile.name`. */
export type FileOf = (grade: Grade, name: string) => string | undefined;

/** Annotates what failed, and adds the Markdown report to the job summary. */
export function reportToActions(report: Report, fileOf: FileOf | undefined): void {
  // Annotations are workflow commands, which `print` would escape.
  process.stdout.write(annotations(report, (grade, name) => inRepository(fileOf?.(grade, name))));
  const summary = process.env.GITHUB_STEP_SUMMARY;
  if (summary) appendSummary(summary, `${markdown(report)}\n`);
}

function inRepository(file: string | undefined): string | undefined {
  if (file === undefined) return undefined;
  const relative = path.relative(process.env.GITHUB_WORKSPACE ?? "", file);
  const parts = relative.split(path.sep);
  return parts[0] === ".." || path.isAbsolute(relative) ? undefined : parts.join("/");
}

/** GitHub drops the whole of a summary that is too long, and several labs may write to one. */
function appendSummary(file: string, text: string): void {
  const room = 1024 * 1024 - (statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  if (Buffer.byteLength(text) <= room) appendFileSync(file, text);
  else warn("The job summary is full, so this lab is left out of it.");
}
