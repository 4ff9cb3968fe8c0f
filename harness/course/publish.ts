import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { stage } from "../grading/stage.ts";
import { messageOf } from "../model/errors.ts";
import type { Results } from "../model/grade.ts";
import type { Lab } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";
import { classPage } from "../reporters/html/class-page.ts";
import { scoresCsv } from "../reporters/scores-csv.ts";
import type { Collection } from "./collect.ts";
import { type Filled, fillGradebook } from "./gradebook/fill.ts";
import type { Gradebook } from "./gradebook/read.ts";
import { type Previous, replaceResults } from "./history.ts";
import { readMarks } from "./marks/read.ts";
import { writePages } from "./pages.ts";
import type { Person } from "./roster.ts";
import { settle } from "./settle.ts";

/** One lab's class, and the instructor's files for it. */
export interface Course {
  lab: Lab;
  collection: Collection;
  out: string;
  released: boolean;
  roster?: Person[];
  /** Only its path, since staff may save marks while the class is being graded. */
  marksPath?: string;
  gradebook?: Gradebook;
}

export interface Published {
  results: Results;
  previous: Previous;
  missing: string[];
  unmatched: string[];
  warnings: string[];
  upload?: Filled & { file: string };
}

export const REPORTS = {
  index: "index.html",
  scores: "scores.csv",
  upload: "gradebook-upload.csv",
  results: "results.json",
};

/** The second half of grading a class: from the harness's grades to every file that staff and students get. */
export async function publish(course: Course, graded: Results): Promise<Published> {
  const { lab, collection, out, released, roster, marksPath, gradebook } = course;
  const marks = marksPath === undefined ? undefined : readMarks(marksPath, lab.deadline);
  const settled = settle(graded.submissions, { senders: collection.entries, deadline: lab.deadline, roster, marks });
  const { students, missing, marksText } = settled;
  const results = { ...graded, submissions: students.map(({ grade }) => grade) };
  const upload = gradebook && { ...fillGradebook(gradebook, students), file: path.join(out, REPORTS.upload) };
  const unmatched = [...settled.unmatched, ...collection.strays];
  const warnings = [...settled.warnings, ...(upload?.warnings ?? [])];
  if (marksPath !== undefined && marksText !== undefined) warnings.push(...(await saveMarks(marksPath, marksText)));

  const pages = await writePages(results, { out, released, sourceOf: sourceIn(course) });
  const index = classPage(results, { pageOf: (id) => pages.get(id) ?? "", missing, unmatched, warnings });
  await writeFileAtomic(path.join(out, REPORTS.index), index);
  await writeFileAtomic(path.join(out, REPORTS.scores), scoresCsv(results));
  // One from an earlier run would upload the earlier scores.
  if (upload === undefined) await rm(path.join(out, REPORTS.upload), { force: true });
  else await writeFileAtomic(upload.file, upload.bytes);
  // Last, so that after an interrupted run the next one still tells who moved.
  const previous = await replaceResults(path.join(out, REPORTS.results), results);
  return { results, previous, missing, unmatched, warnings, upload };
}

/** A spreadsheet on Windows locks the file that it has open, which is no reason to hold back the reports. */
async function saveMarks(file: string, text: string): Promise<string[]> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFileAtomic(file, text);
    return [];
  } catch (error) {
    return [`${file} could not be brought up to date. If it is open, close it and grade again. ${messageOf(error)}`];
  }
}

function sourceIn({ lab, collection }: Course): (id: string) => Promise<SourceFile[]> {
  const entries = new Map(collection.entries.map((entry) => [entry.id, entry]));
  return async (id) => {
    // Where the files can't be read, the grade says so already.
    const submission = await entries
      .get(id)
      ?.open()
      .catch(() => undefined);
    if (submission === undefined) return [];
    const { files, ambiguous } = stage(lab, submission);
    // Whoever chooses between candidates needs to see them.
    const others =
      ambiguous.length === 0 ? [] : submission.files.filter(({ path }) => !files.some((file) => file.path === path));
    return [...files, ...others.map((file) => ({ ...file, name: file.path }))];
  };
}
