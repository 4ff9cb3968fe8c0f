import { isSourceName } from "../../grading/file-names.ts";
import type { Grade } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { studentPage } from "../../reporters/html/grade-page.ts";
import { feedbackText } from "../../reporters/plain-text.ts";
import type { Course } from "../course.ts";
import { type FilledGradebook, fillGradebook } from "../gradebook/fill.ts";
import type { MissingWork } from "../gradebook/missing.ts";
import type { FinalGrades } from "../marks/final-grades.ts";
import { archiveLms, type FeedbackArchive, feedbackArchive } from "./feedback-archive.ts";
import type { OutputFolder } from "./output-folder.ts";
import { REPORTS } from "./report-files.ts";

/** What goes back to the LMS. Each `file` is the path of the one to upload. */
export interface Uploads {
  upload?: FilledGradebook & { file: string };
  feedback?: FeedbackArchive & { file: string };
}

/** Writes the files for the LMS, and removes those of an earlier run, whose scores may be out of date. */
export async function writeUploads(
  course: Course,
  final: FinalGrades,
  out: OutputFolder,
  sourceOf: (id: string) => Promise<SourceFile[]>,
): Promise<Uploads> {
  const { lab, collection, released, roster, gradebook, asked } = course;
  const textOf = (grade: Grade): string => feedbackText(lab.title, grade, released);
  const pageOf = async (grade: Grade): Promise<string> =>
    studentPage({ title: lab.title, grade, released, files: await sourceOf(grade.group?.submission ?? grade.id) });
  const filled =
    gradebook &&
    fillGradebook(gradebook, final.students, {
      scale: asked.scale,
      zeroMissing: asked.zeroMissing ? missingWorkOf(course, final) : undefined,
      feedbackOf: asked.feedback ? textOf : undefined,
    });
  const lms = asked.feedback ? archiveLms(collection.submissions) : undefined;
  const lists = [gradebook?.people ?? [], roster ?? []];
  const archive = lms && (await feedbackArchive(lms, final.students, { lists, textOf, pageOf }));
  // Blackboard's tab-separated export is named .xls, and goes back under the same ending.
  const isXls = gradebook?.lms === "Blackboard" && /\.xls$/i.test(gradebook.table.file);
  const files = {
    [REPORTS.upload]: filled?.bytes,
    [REPORTS.canvas]: filled?.canvas,
    [REPORTS.blackboard]: isXls ? filled?.bytes : undefined,
    [REPORTS.feedback]: archive?.files ? archive.bytes : undefined,
  };
  for (const [name, content] of Object.entries(files)) {
    if (content === undefined) out.remove(name);
    else out.write(name, content);
  }
  const name = filled?.canvas !== undefined ? REPORTS.canvas : isXls ? REPORTS.blackboard : REPORTS.upload;
  return {
    upload: filled && { ...filled, file: out.fileOf(name) },
    feedback: archive && { ...archive, file: out.fileOf(REPORTS.feedback) },
  };
}

export function missingWorkOf({ roster, collection }: Course, { expected }: FinalGrades): MissingWork {
  return { roster, expected, hasLooseFiles: collection.unclaimed.some(isSourceName) };
}
