import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { stage } from "../../grading/stage.ts";
import { messageOf } from "../../model/errors.ts";
import type { Results } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { classPage } from "../../reporters/html/class-page.ts";
import { scoresCsv } from "../../reporters/scores-csv.ts";
import { type Course, REPORTS } from "../course.ts";
import { type FilledGradebook, fillGradebook } from "../gradebook/fill.ts";
import { finalGrades } from "../marks/final-grades.ts";
import { readMarks } from "../marks/read.ts";
import { type PreviousResults, replaceResults } from "./history.ts";
import { writePages } from "./pages.ts";

export interface Published {
  results: Results;
  previous: PreviousResults;
  missing: string[];
  unmatched: string[];
  warnings: string[];
  upload?: FilledGradebook & { file: string };
}

/** Applies the roster, marks and deadline to a class's grades, and writes every file that staff and students get. */
export async function publish(course: Course, graded: Results): Promise<Published> {
  const { lab, collection, out, released, roster, marksPath, gradebook } = course;
  const marks = marksPath === undefined ? undefined : readMarks(marksPath, lab.deadline);
  const final = finalGrades(graded.submissions, {
    submitters: collection.submissions,
    deadline: lab.deadline,
    roster,
    marks,
  });
  const { students, missing, marksText } = final;
  const results = { ...graded, submissions: students.map(({ grade }) => grade) };
  const upload = gradebook && { ...fillGradebook(gradebook, students), file: path.join(out, REPORTS.upload) };
  const unmatched = [...final.unmatched, ...collection.unclaimed];
  const warnings = [...final.warnings, ...(upload?.warnings ?? [])];
  if (marksPath !== undefined && marksText !== undefined) warnings.push(...(await saveMarks(marksPath, marksText)));

  const pages = await writePages(results, { out, released, sourceOf: sourceIn(course) });
  const index = classPage(results, { pageOf: (id) => pages.get(id) ?? "", missing, unmatched, warnings });
  await writeFileAtomic(path.join(out, REPORTS.index), index);
  await writeFileAtomic(path.join(out, REPORTS.scores), scoresCsv(results));
  // An upload file left by an earlier run would hold out-of-date scores.
  if (upload === undefined) await rm(path.join(out, REPORTS.upload), { force: true });
  else await writeFileAtomic(upload.file, upload.bytes);
  // The results are replaced last, so that the run after an interrupted one can still tell whose score changed.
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
  const byId = new Map(collection.submissions.map((one) => [one.id, one]));
  return async (id) => {
    // Where the files can't be read, the grade says so already.
    const submission = await byId
      .get(id)
      ?.open()
      .catch(() => undefined);
    if (submission === undefined) return [];
    const { files, ambiguous } = stage(lab, submission);
    // Where several files could be the required one, the person who chooses needs to see them all.
    const others =
      ambiguous.length === 0 ? [] : submission.files.filter(({ path }) => !files.some((file) => file.path === path));
    return [...files, ...others.map((file) => ({ ...file, name: file.path }))];
  };
}
