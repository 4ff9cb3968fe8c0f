import path from "node:path";
import type { Grade } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { escapeLine } from "../../reporters/escape.ts";
import type { Paint } from "../../reporters/terminal/paint.ts";
import { tableText } from "../../reporters/terminal/table.ts";
import { showNumber, showSigned } from "../../reporters/wording.ts";
import type { Course } from "../course.ts";
import { showPerson } from "../intake/roster.ts";
import type { Published } from "./publish.ts";
import { type Move, movesBetween } from "./regrade.ts";
import { REPORTS } from "./report-files.ts";

/** A heading, and the lines under it. */
type Block = [string, ...string[]];

/** What `grade` prints: the table, then what needs attention, then where the files are. */
export function summaryText(course: Course, published: Published, paint: Paint): string {
  const { results, missing, unmatched, warnings } = published;
  const blocks = [
    ...moves(published),
    ...listed("Shared with the group", shared(published)),
    ...listed("Handed in nothing", missing),
    ...listed("Matched nobody", unmatched),
    ...listed("Warnings", warnings),
    ...upload(published),
    ...feedback(published),
  ].map(([heading, ...lines]) => [paint.bold(escapeLine(heading)), ...lines.map((line) => `  ${escapeLine(line)}`)]);
  const texts = [...blocks, files(course, published).map(escapeLine)].map((lines) => lines.join("\n"));
  return `${[tableText(results, paint).trimEnd(), ...texts].join("\n\n")}\n\n`;
}

function listed(heading: string, lines: string[]): Block[] {
  return lines.length === 0 ? [] : [[`${heading} (${lines.length})`, ...lines]];
}

function moves({ results, previous }: Published): Block[] {
  if (previous.grades === undefined) return [];
  const lines = movesBetween(previous.grades, results.submissions).map(showMove);
  return lines.length === 0 ? [["Nobody moved since the last run."]] : listed("Moved since the last run", lines);
}

function showMove({ before, after, by, causes }: Move): string {
  const { id = "", name } = after ?? before ?? {};
  const score = (grade: Grade | undefined): string =>
    grade === undefined ? "no submission" : grade.score === null ? "not graded" : showNumber(grade.score);
  const why = causes.length > 0 ? ` (${causes.join(", ")})` : "";
  const amount = by === undefined ? "" : showSigned(by);
  return `${amount.padStart(6)}  ${showPerson({ ids: [id], name })}: ${score(before)} -> ${score(after)}${why}`;
}

/** Work that one member handed in under their own name. Staff should see this, as the lab may not be group work. */
function shared({ final }: Published): string[] {
  return [...new Set(final.students.flatMap(({ team }) => team ?? []))].flatMap(({ name, sender, members }) => {
    const others = members.filter((member) => member !== sender).map(showPerson);
    return sender && others.length > 0 ? `${name}: from ${showPerson(sender)} to ${others.join("; ")}` : [];
  });
}

function upload({ upload }: Published): Block[] {
  if (upload === undefined) return [];
  const { heading, filled, replaced, commented, zeroed, leftAlone } = upload;
  const over = replaced > 0 ? `, ${replaced} in place of another score` : "";
  const lines = [...leftAlone].map(([why, names]) => `Left alone, ${why}: ${names.join("; ")}`);
  if (zeroed.length > 0) lines.unshift(`Zero for no submission: ${zeroed.join("; ")}`);
  if (commented > 0) lines.unshift(`Feedback filled in for ${count(commented, "student")}`);
  return [[`Gradebook: ${count(filled, "score")} filled into "${heading}"${over}`, ...lines]];
}

function feedback({ feedback }: Published): Block[] {
  if (feedback === undefined) return [];
  const lines = [...feedback.leftOut].map(([why, names]) => `Left out, ${why}: ${names.join("; ")}`);
  return [[`Feedback: ${count(feedback.files, "file")} for ${feedback.lms}`, ...lines]];
}

function files({ lab, out, marksPath, released }: Course, published: Published): string[] {
  const { results, previous, similar, upload, feedback } = published;
  const checks = results.submissions.flatMap((grade) => grade.checks);
  // The members of a group share one row of the marks file.
  const waiting = new Set(
    published.final.students.flatMap(({ grade, submitter }) =>
      grade.checks.filter(({ status }) => status === "review").map(({ id }) => `${id} ${submitter.id}`),
    ),
  ).size;
  const hidden = checks.some((check) => check.hidden) ? ` (hidden checks ${released ? "released" : "concealed"})` : "";
  const start = `add --marks ${path.join("marks", `${lab.id}.csv`)}`;
  const marks = waiting > 0 ? `${marksPath ?? start} (${waiting} to fill in)` : marksPath;
  const rows = {
    "The class": path.join(out, REPORTS.index),
    Similar: similar.length > 0 ? `${count(similar.length, "pair")}, on the class page` : undefined,
    "To send": path.join(out, "students") + hidden,
    Marks: marks,
    "To upload": upload?.file,
    Feedback: feedback?.files ? feedback.file : undefined,
    Previous: previous.keptAt,
  };
  return Object.entries(rows).flatMap(([label, text]) => (text === undefined ? [] : [`${label.padEnd(11)}${text}`]));
}
