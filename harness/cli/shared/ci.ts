import { InvalidArgumentError, Option } from "commander";
import { writeFiles } from "../../authoring/files.ts";
import type { Grade } from "../../model/grade.ts";
import { count, listOf } from "../../model/text.ts";
import { ON_ACTIONS } from "../../reporters/escape.ts";
import { FORMATS } from "../../reporters/formats.ts";
import type { Report } from "../../reporters/student-view.ts";
import { showNumber } from "../../reporters/wording.ts";
import { EXIT } from "./exit.ts";
import { type FileOf, reportToActions } from "./github-actions.ts";
import { warn } from "./terminal.ts";

type Format = keyof typeof FORMATS;

export interface CiOptions {
  report?: Format[];
  failUnder?: number;
}

/** Where a report's files go, and where its students' files are. */
export interface Places {
  out: string;
  fileOf?: FileOf;
}

/** `many` leaves out the formats that hold one student's grade. */
export function reportOption({ many }: { many: boolean }): Option {
  const names = (Object.keys(FORMATS) as Format[]).filter((name) => !many || name !== "gradescope");
  return new Option("--report <formats>", `also write ${listOf(names, "or")}, with commas between`).argParser(
    (text, earlier: Format[] = []) => [...earlier, ...text.split(/[, ]+/).map((name) => formatOf(name, names))],
  );
}

export function failUnderOption(help: string): Option {
  return new Option("--fail-under <points>", help).argParser((text) => {
    if (!/^\d+(\.\d+)?$/.test(text)) throw new InvalidArgumentError("It should be a number of points, such as 17.5.");
    return Number(text);
  });
}

/** Writes the reports that were asked for, tells GitHub Actions, and fails the job on a low score. */
export function reportToCi(report: Report, { out, fileOf }: Places, options: CiOptions): void {
  const formats = (options.report ?? []).map((name) => FORMATS[name]);
  writeFiles(out, Object.fromEntries(formats.map(({ file, render }) => [file, render(report)])));
  if (ON_ACTIONS) reportToActions(report, fileOf);
  if (options.failUnder !== undefined) failUnder(options.failUnder, report.grades);
}

function formatOf(name: string, names: Format[]): Format {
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
