import { stage } from "../../grading/stage.ts";
import type { Results } from "../../model/grade.ts";
import type { SimilarPair } from "../../model/similarity.ts";
import type { SourceFile } from "../../model/source.ts";
import { CLASS_FORMATS, FORMATS } from "../../reporters/formats.ts";
import { classPage } from "../../reporters/html/class-page.ts";
import { scoresCsv } from "../../reporters/scores-csv.ts";
import { type Course, openOutput } from "../course.ts";
import { type FinalGrades, finalGrades } from "../marks/final-grades.ts";
import { readMarks } from "../marks/read.ts";
import { encodingWarnings, restoredWarnings, saveMarks } from "../marks/save.ts";
import { Similarity } from "../similarity/index.ts";
import { groupKeysOf } from "../similarity/partners.ts";
import { type PreviousResults, replaceResults } from "./history.ts";
import { writePages } from "./pages.ts";
import { REPORTS } from "./report-files.ts";
import { type Uploads, writeUploads } from "./uploads.ts";

export interface Published extends Uploads {
  final: FinalGrades;
  results: Results;
  previous: PreviousResults;
  missing: string[];
  unmatched: string[];
  warnings: string[];
  similar: SimilarPair[];
}

/** Applies the roster, marks and deadline to a class's grades, and writes every file that staff and students get. */
export async function publish(course: Course, graded: Results): Promise<Published> {
  const { lab, collection, released, formats, roster, marksPath, gradebook } = course;
  const out = openOutput(course);
  const marks = marksPath === undefined ? undefined : readMarks(marksPath, lab);
  const final = finalGrades(graded.submissions, {
    submitters: collection.submissions,
    deadline: lab.deadline,
    roster,
    gradebook: gradebook?.people,
    marks,
  });
  const { students, missing, marksText } = final;
  const results = { ...graded, submissions: students.map(({ grade }) => grade) };
  const submissionSource = sourceIn(course);
  const submissionOf = new Map(students.map(({ id, submitter }) => [id, submitter.id]));
  const sourceOf = (id: string): Promise<SourceFile[]> => submissionSource(submissionOf.get(id) ?? id);
  const { upload, feedback } = await writeUploads(course, final, out, submissionSource);
  const unmatched = [...final.unmatched, ...collection.unclaimed];
  const warnings = [...final.warnings, ...(upload?.warnings ?? [])];
  const ids = students.flatMap(({ id, submitter }) => [id, submitter.id]);
  if (marks !== undefined) warnings.push(...encodingWarnings(marks), ...restoredWarnings(marks));
  if (marks !== undefined && marksText !== undefined) warnings.push(...(await saveMarks(marks, marksText, ids)));

  const similarity = new Similarity(lab);
  const groups = groupKeysOf(students);
  const pages = await writePages(results, {
    out,
    released,
    flaggedMarks: new Map(students.map(({ id, flaggedMarks }) => [id, flaggedMarks])),
    async sourceOf(grade) {
      const files = await sourceOf(grade.id);
      similarity.add({ ...grade, group: groups.get(grade.id) }, files);
      return files;
    },
  });
  const similar = await similarity.pairs(sourceOf);
  const pageOf = (id: string): string => pages.get(id) ?? "";
  out.write(REPORTS.index, classPage(results, { pageOf, missing, unmatched, warnings, similar }));
  out.write(REPORTS.scores, scoresCsv(results));
  // One of these left by an earlier run is written again, since it may show details that are no longer released.
  for (const name of CLASS_FORMATS) {
    const { file, render } = FORMATS[name];
    if (formats.includes(name) || out.has(file))
      out.write(file, render({ title: results.title, grades: results.submissions, released }));
  }
  // The results are replaced last, so that the run after an interrupted one can still tell whose score changed.
  const previous = replaceResults(out, results);
  out.finish();
  return {
    results,
    previous,
    missing,
    unmatched,
    warnings: [...warnings, ...out.warnings],
    similar,
    final,
    upload,
    feedback,
  };
}

/** Reads the graded source of a submission, by its id. */
export function sourceIn({ lab, collection }: Course): (id: string) => Promise<SourceFile[]> {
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
