import type { Grade } from "../model/grade.ts";
import { showPlace } from "../model/source.ts";
import { byCause, causesFirst, headingOf } from "./causes.ts";
import { escapeControls, escapeLine } from "./escape.ts";
import { feedbackOn, paragraphs, remarksOn } from "./feedback.ts";
import { type Report, type StudentCheck, type StudentGrade, studentViews } from "./student-view.ts";
import { clip, isWrong, nameOf, showScore, showStatus } from "./wording.ts";

/** The path from the repository's root of a student's file, by its `SourceFile.name`. */
type PathOf = (grade: Grade, file: string) => string | undefined;

interface Annotation {
  level: (typeof LEVELS)[number];
  title: string;
  message: string;
  file?: string;
  line?: number;
}

const LEVELS = ["error", "warning", "notice"] as const;
// GitHub's limits: it drops what a step writes beyond them.
const MOST_OF_A_LEVEL = 10;
const LONGEST_MESSAGE = 4096;

/** GitHub Actions' workflow commands, a line each, for standard output. */
export function annotations(report: Report, pathOf: PathOf = () => undefined): string {
  const views = studentViews(report);
  const causes = views.flatMap((grade) => {
    const feedback = feedbackOn(grade.checks);
    const who = views.length > 1 ? `${nameOf(grade)}: ` : "";
    return causesFirst(byCause(grade.checks)).map((group) =>
      ofCheck(group[0], `${who}${headingOf(group)}`, feedback.get(group[0]) ?? "", (file) => pathOf(grade, file)),
    );
  });
  // The first finding of each cause comes first, so that one untidy file doesn't use up GitHub's limit.
  const all = [
    ...(views.length === 1 ? views.map(ofScore) : []),
    ...causes.flatMap((cause) => cause.slice(0, 1)),
    ...causes.flatMap((cause) => cause.slice(1)),
  ];
  return LEVELS.flatMap((level) => limited(all.filter((one) => one.level === level)).map(command)).join("");
}

function ofScore(grade: StudentGrade): Annotation {
  return { level: "notice", title: "Score", message: paragraphs([showScore(grade), ...remarksOn(grade)]) };
}

function ofCheck(
  check: StudentCheck,
  name: string,
  feedback: string,
  pathOf: (file: string) => string | undefined,
): Annotation[] {
  const level = check.status === "error" ? "warning" : isWrong(check) ? "error" : "notice";
  const title = `${showStatus(check)}: ${name}`;
  const findings = check.evidence?.findings ?? [];
  if (findings.length === 0) return [{ level, title, message: feedback || title }];
  return findings.map((finding, index) => {
    const file = pathOf(finding.file);
    const message = index === 0 ? feedback : `${showPlace(finding)}: ${finding.message}`;
    return { level, title, message, file, line: file === undefined ? undefined : finding.line };
  });
}

function limited(all: Annotation[]): Annotation[] {
  const last = all[MOST_OF_A_LEVEL - 1];
  if (last === undefined || all.length === MOST_OF_A_LEVEL) return all;
  const message = `${all.length - MOST_OF_A_LEVEL + 1} more are left out, since GitHub shows only ${MOST_OF_A_LEVEL}.`;
  return [...all.slice(0, MOST_OF_A_LEVEL - 1), { level: last.level, title: "And more", message }];
}

function command({ level, message, title, file, line }: Annotation): string {
  const properties = Object.entries({ file, line, title: clip(title, 200) })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(escapeLine(String(value)), /[%:,]/g)}`);
  return `::${level} ${properties.join(",")}::${escaped(clip(escapeControls(message), LONGEST_MESSAGE), /[%\n]/g)}\n`;
}

function escaped(text: string, special: RegExp): string {
  // The runner's older form of command counts anywhere in a line, and has no escape.
  return text.replace(special, encodeURIComponent).replaceAll("##[", "## [");
}
