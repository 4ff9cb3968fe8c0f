import { InputError } from "../model/errors.ts";
import { cellOf } from "./csv/table.ts";
import { feedbackColumn } from "./gradebook/feedback.ts";
import type { Gradebook } from "./gradebook/read.ts";
import { findAuthors } from "./intake/authors.ts";
import type { Submitter } from "./intake/downloads/attempt.ts";
import { match } from "./intake/match.ts";
import { MOODLE_LANGUAGES } from "./intake/moodle-words.ts";
import { type Person, showPerson } from "./intake/roster.ts";
import { archiveLms } from "./publish/feedback-archive.ts";

/** What was asked for in the files that go back to the LMS. */
export interface UploadOptions {
  scale?: boolean;
  zeroMissing?: boolean;
  feedback?: boolean;
}

/** Throws if the upload that was asked for can't be made, or would be empty. */
export function checkUploads(
  { scale, feedback }: UploadOptions,
  submitters: Submitter[],
  roster: Person[] | undefined,
  gradebook: Gradebook | undefined,
): void {
  const lms = archiveLms(submitters);
  if (gradebook !== undefined) checkGradebook(gradebook, submitters, roster, scale);
  else if (scale) throw new InputError("--scale needs --gradebook.");
  if (!feedback) return;
  if (lms === undefined && (gradebook === undefined || feedbackColumn(gradebook.table) < 0)) {
    throw new InputError(
      "--feedback needs a download from Canvas, Moodle or Brightspace, or a --gradebook with a column for feedback. " +
        "Blackboard's has one if you export the lab's column alone, with its comments.",
    );
  }
  if (lms === "Moodle" && gradebook === undefined && roster === undefined) {
    throw new InputError(
      "For Moodle, --feedback needs the grading worksheet as --gradebook or --roster, to tell students from groups.",
    );
  }
}

function checkGradebook(gradebook: Gradebook, submitters: Submitter[], roster?: Person[], scale = false): void {
  const { table, people, column, max } = gradebook;
  const place = `${table.file}:${table.header.line}`;
  if (scale && !max) {
    const heading = cellOf(table.header, column);
    throw new InputError(`${place}: nothing says what "${heading}" is out of, so --scale can't be used.`);
  }
  const { authors } = findAuthors(submitters, roster, people);
  const [author] = authors;
  const [person] = people;
  if (author === undefined || person === undefined || match(authors, people).size > 0) return;
  const fix =
    author.submitter.lms === "Moodle"
      ? `It should be this assignment's grading worksheet, with its Group column if it has one. ${MOODLE_LANGUAGES}`
      : "Export it with names, or give a --roster that has both kinds of id, and the groups if there are any.";
  throw new InputError(
    `${place}: no submission matches a student here. The download has ${showPerson(author)}, and this has ${showPerson(person)}. ${fix}`,
  );
}
