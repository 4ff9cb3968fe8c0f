import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import type { Grade } from "../../model/grade.ts";
import type { Lms, Submitter } from "../intake/downloads/attempt.ts";
import { match } from "../intake/match.ts";
import { type Person, showPerson } from "../intake/roster.ts";
import { indexBy } from "../lists.ts";
import { type Student, whyHeld } from "../marks/final-grades.ts";

export interface FeedbackArchive {
  bytes: Buffer;
  lms: Lms;
  files: number;
  /** The students whom it doesn't reach, grouped by the reason. */
  leftOut: Map<string, string[]>;
}

export interface FeedbackSource {
  /** The roster and the gradebook, either of which may be Moodle's worksheet. */
  lists: Person[][];
  textOf(grade: Grade): string;
  pageOf(grade: Grade): Promise<string>;
}

/** One file of the archive, or the reason why a student has none. */
type Delivery = { name: string; grade: Grade } | string;

/** The LMS that this download came from, if it takes feedback files in bulk. */
export function archiveLms(submitters: Submitter[]): Lms | undefined {
  return submitters.find(({ lms }) => lms !== undefined && lms !== "Blackboard")?.lms;
}

/** The zip that the LMS takes in bulk. It leaves out scores that aren't final, as the gradebook does. */
export async function feedbackArchive(lms: Lms, students: Student[], source: FeedbackSource): Promise<FeedbackArchive> {
  const deliver = lms === "Moodle" ? toParticipant(students, source.lists) : toSubmission(lms);
  const files = new Map<string, Grade>();
  const left: { student: Student; why: string }[] = [];
  for (const student of students) {
    const delivery = whyHeld(student) ?? (student.submitter.lms === lms ? deliver(student) : `not from ${lms}`);
    if (typeof delivery === "string") left.push({ student, why: delivery });
    else files.set(delivery.name, delivery.grade);
  }
  const contents = new Map<string, Buffer>();
  for (const [name, grade] of files) {
    contents.set(
      name,
      lms === "Canvas" ? await attachmentOf(name, source.textOf(grade)) : Buffer.from(await source.pageOf(grade)),
    );
  }
  const leftOut = [...indexBy(left, ({ why }) => [why])].map(
    ([why, all]) => [why, all.map(({ student }) => showPerson(student))] satisfies [string, string[]],
  );
  return { bytes: await zipOf(contents), lms, files: files.size, leftOut: new Map(leftOut) };
}

/** Canvas and Brightspace show a group's file to every member, so it has nothing that is for one of them alone. */
function toSubmission(lms: Lms): (student: Student) => Delivery {
  return ({ id, submitter: { id: submission, returnAs }, team, grade, groupGrade }) => {
    if (returnAs === undefined) return "anonymous, or with no attachment";
    if (team?.sender !== undefined && id !== submission) return `not in a group that ${lms} knows`;
    if (groupGrade?.state === "pending" || groupGrade?.score === null) return "the group's own score isn't final";
    const note = "This is the group's score. Yours is in the gradebook, and may differ.";
    const name = safeName(returnAs);
    return {
      name: lms === "Canvas" ? name : `${name}/feedback.html`,
      grade: groupGrade === undefined ? grade : { ...groupGrade, notes: [...groupGrade.notes, note] },
    };
  };
}

/** Moodle goes by the number alone. A group's number would send its feedback to whichever participant has the same. */
function toParticipant(students: Student[], lists: Person[][]): (student: Student) => Delivery {
  const worksheet = lists.find((people) => people.some(({ participant }) => participant !== undefined));
  const places = match(students, worksheet ?? []);
  return (student) => {
    const { submitter, team, needsName, grade } = student;
    const isOwn =
      worksheet === undefined && (team === undefined ? !needsName : team.sender && student.id === submitter.id);
    const number = isOwn ? submitter.id : places.get(student)?.participant;
    if (number === undefined || !/^\d+$/.test(number)) return "no participant number in a worksheet";
    // Moodle skips a name that starts with a dot or a tilde.
    const name = safeName((student.name ?? "").replaceAll("_", " ")).replace(/^[.~\s]+/, "") || "Participant";
    return { name: `${name}_${number}_assignsubmission_file/feedback.html`, grade };
  };
}

function safeName(name: string): string {
  return name.replace(/[/\\:\p{Cc}]/gu, " ");
}

/** Canvas gives the file the name of the student's own attachment, so one that is called a zip must be a zip. */
async function attachmentOf(name: string, text: string): Promise<Buffer> {
  return /\.zip$/i.test(name) ? zipOf(new Map([["feedback.txt", Buffer.from(text)]])) : Buffer.from(text);
}

function zipOf(files: Map<string, Buffer>): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  for (const [name, content] of files) zip.addBuffer(content, name);
  zip.end();
  return buffer(zip.outputStream);
}
