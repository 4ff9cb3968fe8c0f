import { InvalidArgumentError, Option } from "commander";
import type { Grade } from "../../model/grade.ts";
import { count, listOf } from "../../model/text.ts";
import { ON_ACTIONS } from "../../reporters/escape.ts";
import { CLASS_FORMATS, FORMATS, type FormatName } from "../../reporters/formats.ts";
import type { Report } from "../../reporters/student-view.ts";
import { showNumber } from "../../reporters/wording.ts";
import { EXIT } from "./exit.ts";
import { type FileOf, reportToActions } from "./github-actions.ts";
import { warn } from "./terminal.ts";

export interface CiOptions {
  report?: FormatName[];
  failUnder?: number;
}

/** `many` leaves out the formats that hold one student's grade. */
export function reportOption({ many }: { many: boolean }): Option {
  const names = many ? CLASS_FORMATS : (Object.keys(FORMATS) as FormatName[]);
  return new Option("--report <formats>", `also write ${listOf(names, "or")}, with commas between`).argParser(
    (text, earlier: FormatName[] = []) => [...earlier, ...text.split(/[, ]+/).map((name) => formatOf(name, names))],
  );
}

export function failUnderOption(help: string): Option {
  return new Option("--fail-under <points>", help).argParser((text) => {
    if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("It should be a number of points, such as 17.5.");
    return Number(text);
  });
}

/** Tells GitHub Actions, and fails the job on a low score. */
export function reportToCi(report: Report, options: CiOptions, fileOf?: FileOf): void {
  if (ON_ACTIONS) reportToActions(report, fileOf);
  if (options.failUnder !== undefined) failUnder(options.failUnder, report.grades);
}

function formatOf(name: string, names: FormatName[]): FormatName {
  const format = names.find((known) => known === name);
  if (format === undefined) throw new InvalidArgumentError(`The formats are ${listOf(names)}.`);
  return format;
}

function failUnder(least: number, grades: Grade[]): void {
  const low = grades.filter(({ score }) => score !== null && score < least);
  if (low.length === 0) return;
  const who = grades.length === 1 ? "The score is" : count(low.length, "score is", "scores are");
  const open = low.some(({ pendingPoints }) => pendingPoints > 0) ? ", without the points that wait for staff" : "";
  warn(`${who} under ${showNumber(least)}${open}.`);
  // The exit code for work that could not be graded takes precedence.
  process.exitCode ||= EXIT.wrong;
}
