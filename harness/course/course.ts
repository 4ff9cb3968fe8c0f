import { accessSync, constants, existsSync, mkdirSync, realpathSync } from "node:fs";
import path from "node:path";
import { isSourceName, listNames } from "../grading/file-names.ts";
import { knownNames } from "../grading/identify.ts";
import { InputError, messageOf } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import { FORMATS, type FormatName } from "../reporters/formats.ts";
import { type Gradebook, readGradebook } from "./gradebook/read.ts";
import { type Collection, collectClass } from "./intake/collect-class.ts";
import { type Person, readRoster } from "./intake/roster.ts";
import { readMarks } from "./marks/read.ts";
import { OutputFolder } from "./publish/output-folder.ts";
import { pageFilesOf } from "./publish/pages.ts";
import { REPORTS } from "./publish/report-files.ts";
import { checkUploads, type UploadOptions } from "./upload-options.ts";

/** One lab's class, and the instructor's files for it. */
export interface Course {
  lab: Lab;
  collection: Collection;
  out: string;
  released: boolean;
  /** The formats that were asked for, beside the usual reports. */
  formats: FormatName[];
  roster?: Person[];
  /** The file is read again after grading, since staff may save marks in the meantime. */
  marksPath?: string;
  gradebook?: Gradebook;
  asked: UploadOptions;
}

export interface CourseOptions extends UploadOptions {
  out?: string;
  roster?: string;
  marks?: string;
  gradebook?: string;
  column?: string;
  release?: boolean;
  report?: FormatName[];
  /** A shard writes no reports, so several labs may share its folder. */
  shard?: unknown;
}

/** Reads every file that the instructor supplies, so that a mistake in one is reported before grading starts. */
export async function openCourse(lab: Lab, submissions: string | undefined, options: CourseOptions): Promise<Course> {
  const location = submissions ?? path.join("submissions", lab.id);
  const out = options.out ?? path.join("reports", lab.id);
  const marksPath = options.marks ?? [path.join("marks", `${lab.id}.csv`)].find(existsSync);
  if (options.column !== undefined && options.gradebook === undefined)
    throw new InputError("--column needs --gradebook.");
  const collection = await collectClass(location, lab.variants.flatMap(knownNames));
  if (collection.submissions.length === 0) throw new InputError(whyEmpty(location, collection));
  if (isWithin(out, location)) {
    throw new InputError(`${out} is among the submissions, which are never written to. Choose another --out.`);
  }
  for (const file of [marksPath, options.roster, options.gradebook]) {
    if (file !== undefined && Object.values(REPORTS).some((name) => isWithin(file, path.join(out, name)))) {
      throw new InputError(`${file} is a report, which this run would replace. Keep your own files outside ${out}.`);
    }
  }
  if (marksPath !== undefined) readMarks(marksPath, lab);
  const roster = options.roster === undefined ? undefined : readRoster(options.roster);
  const gradebook = options.gradebook === undefined ? undefined : readGradebook(options.gradebook, lab, options.column);
  checkUploads(options, collection.submissions, roster, gradebook);
  makeFolder(out);
  const formats = options.report ?? [];
  const course = {
    lab,
    collection,
    out,
    released: options.release === true,
    formats,
    roster,
    marksPath,
    gradebook,
    asked: options,
  };
  if (options.shard === undefined) openOutput(course);
  return course;
}

/** Throws if the course's reports can't go into its output folder. */
export function openOutput({ lab, collection, out, formats }: Course): OutputFolder {
  const pages = pageFilesOf(collection.submissions.map(({ id }) => id));
  return new OutputFolder(out, lab.id, [
    ...Object.values(REPORTS),
    ...formats.map((name) => FORMATS[name].file),
    ...pages,
  ]);
}

function whyEmpty(location: string, { unclaimed }: Collection): string {
  if (unclaimed.some(isSourceName)) {
    return `${location} looks like one student's work. Use labgrade check for that, or give the folder that holds the class.`;
  }
  const only = unclaimed.length > 0 ? `, only ${listNames(unclaimed)}` : "";
  return `${location} holds no submissions${only}. It should be an LMS download, or have a folder or zip for each student.`;
}

function isWithin(inner: string, outer: string): boolean {
  const relative = path.relative(realPathOf(outer), realPathOf(inner));
  return relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** Resolves links in the part of the path that exists. */
function realPathOf(file: string): string {
  const parent = path.dirname(path.resolve(file));
  if (existsSync(file)) return realpathSync(file);
  return parent === path.resolve(file) ? parent : path.join(realPathOf(parent), path.basename(path.resolve(file)));
}

function makeFolder(out: string): void {
  try {
    mkdirSync(out, { recursive: true });
    accessSync(out, constants.W_OK);
  } catch (error) {
    throw new InputError(`${out}: the reports can't be written here. ${messageOf(error)}`);
  }
}
