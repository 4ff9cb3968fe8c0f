import { count } from "../model/text.ts";
import { byCause, causesFirst, headingOf } from "./causes.ts";
import { escapeLine } from "./escape.ts";
import { feedbackOn, paragraphs, remarksOn } from "./feedback.ts";
import { type Report, type StudentCheck, type StudentGrade, studentViews } from "./student-view.ts";
import { clip, isFailure, nameOf, showNumber, showPoints, showScore, showStatus, stateOf } from "./wording.ts";

// GitHub refuses a job summary of over 1 MiB. The rest of that is for whatever else the step writes.
const MOST_BYTES = 1_000_000;

/**
 * One student's checks, or a class's scores, and then the feedback. It is GitHub's dialect, and fits a job summary.
 * Whatever a student may have written is set as code, since escapes don't stop mentions, emoji or links to addresses.
 */
export function markdown(report: Report): string {
  const views = studentViews(report);
  const [only] = views;
  const blocks = only !== undefined && views.length === 1 ? oneStudent(only) : wholeClass(views);
  return within([`# ${prose(report.title)}\n`, ...blocks]);
}

function oneStudent(grade: StudentGrade): string[] {
  const rows = grade.checks.map((check) => [checkName(check), showStatus(check), showPoints(check)]);
  return [
    `**${grade.score === null ? "" : "Score: "}${showScore(grade)}**\n`,
    ...remarks(grade),
    ...table(["Check", "Result", "Points"], rows),
    ...details(grade),
  ];
}

function wholeClass(grades: StudentGrade[]): string[] {
  const rows = grades.map((grade) => [
    code(nameOf(grade)),
    stateOf(grade),
    showScore(grade),
    showNumber(grade.pendingPoints),
    String(grade.checks.filter(isFailure).length),
  ]);
  const feedback = grades.flatMap((grade) => {
    const blocks = [...remarks(grade), ...details(grade)];
    return blocks.length === 0 ? [] : [[`## ${code(nameOf(grade))}: ${showScore(grade)}\n`, ...blocks].join("\n")];
  });
  const heads = ["Student", "State", "Score", "Pending", "Failed checks"];
  return [`${count(grades.length, "submission")}.\n`, ...table(heads, rows), ...feedback];
}

function remarks(grade: StudentGrade): string[] {
  const lines = remarksOn(grade);
  return lines.length === 0 ? [] : [fenced(lines.map((line) => paragraphs([line])).join("\n"))];
}

function details({ checks }: StudentGrade): string[] {
  const feedback = feedbackOn(checks);
  const commented = checks.filter(({ status, comment, deductions }) => status === "passed" && (comment || deductions));
  return [...causesFirst(byCause(checks)), ...commented.map((check): [StudentCheck] => [check])].map(
    ([first, ...others]) => {
      const text = [
        feedback.get(first),
        ...others.map(({ name, comment }) => comment && paragraphs([`From the staff, on "${name}": ${comment}`])),
      ]
        .filter(Boolean)
        .join("\n\n");
      const heading = headingOf([first, ...others]);
      const isNamed = heading === first.name;
      const rest = (isNamed ? others : [first, ...others]).map(checkName).join("; ");
      const also = rest && `\n${isNamed ? "The same goes for" : "This affects"}: ${rest}.\n`;
      return `**${showStatus(first)}:** ${isNamed ? checkName(first) : code(heading)}\n\n${text && fenced(text)}${also}`;
    },
  );
}

function checkName({ name, gate, extraCredit }: StudentCheck): string {
  return `${prose(name)}${gate ? " (gate)" : ""}${extraCredit ? " (extra credit)" : ""}`;
}

/** Each row is a block of its own, so that a long table can be cut short. */
function table(heads: string[], rows: string[][]): string[] {
  const row = (cells: string[]): string => `| ${cells.join(" | ")} |`;
  return [`${row(heads)}\n${row(heads.map(() => "---"))}`, ...rows.map(row), ""];
}

/** Escapes text that the instructor wrote. Students' text is set as code instead. */
function prose(text: string): string {
  return escapeLine(text).replace(/[\\`*_~[\]<>|&#$!]/g, "\\$&");
}

function code(text: string): string {
  // Readers disagree on how a bar is escaped in code in a table, so a look-alike replaces it.
  const line = clip(escapeLine(text), 200).replaceAll("|", "│");
  const ticks = ticksAround(line, 1);
  return `${ticks} ${line} ${ticks}`;
}

function fenced(text: string): string {
  const ticks = ticksAround(text, 3);
  return `${ticks}text\n${text}\n${ticks}\n`;
}

function ticksAround(text: string, least: number): string {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** As many whole blocks as fit, so that no cut leaves a fence open. */
function within(blocks: string[]): string {
  let bytes = 0;
  const end = blocks.findIndex((block) => {
    bytes += Buffer.byteLength(block) + 1;
    return bytes > MOST_BYTES;
  });
  return (end === -1 ? blocks : [...blocks.slice(0, end), "\n*The rest is left out for lack of room.*\n"]).join("\n");
}
