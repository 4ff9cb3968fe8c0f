import type { CollectedSubmission } from "../course/intake/collect-class.ts";
import type { LanguageDescriptor } from "../languages/descriptor.ts";
import { languageOf } from "../languages/index.ts";
import type { Grade } from "../model/grade.ts";
import type { SourceFile } from "../model/source.ts";
import type { Evidence } from "../model/verdict.ts";
import { evidenceView } from "../reporters/html/evidence.ts";
import type { FileView, Work } from "./api.ts";
import { type Mask, masked } from "./hide-names.ts";
import { highlight } from "./highlight.ts";

const MOST_LINES = 3000;
const LONGEST_LINE = 1000;
const MOST_SPARE_FILES = 40;
const MOST_UNSHOWN = 40;

/** `graded` is the part of the submission's source that was graded. */
export async function workOf(
  grade: Grade,
  submission: CollectedSubmission,
  graded: SourceFile[],
  mask: Mask,
): Promise<Work> {
  const language = grade.language === null ? undefined : languageOf(grade.language);
  // Where the files can't be read, the grade says so already.
  const [all, others] = await Promise.all([
    submission.open().catch(() => undefined),
    submission.openOthers().catch(() => []),
  ]);
  const paths = new Set(graded.map(({ path }) => path));
  const spare = all?.files.filter(({ path }) => !paths.has(path)) ?? [];
  const unshown = [...spare.slice(MOST_SPARE_FILES), ...others.filter(({ text }) => text === undefined)];
  return {
    source: graded.map((file) => fileView(file, mask, language)),
    others: [
      ...others.flatMap(({ path, text }) => (text === undefined ? [] : fileView({ name: path, path, text }, mask))),
      ...spare.slice(0, MOST_SPARE_FILES).map((file) => fileView({ ...file, name: file.path }, mask, language)),
    ],
    unshown: unshown.slice(0, MOST_UNSHOWN).map(({ path }) => mask(path)),
    evidence: Object.fromEntries(
      grade.checks.flatMap(({ id, evidence }) => (evidence ? [[id, evidenceHtml(evidence, mask)]] : [])),
    ),
  };
}

export function evidenceHtml(evidence: Evidence, mask: Mask): string {
  return String(evidenceView({ message: "", evidence: masked(evidence, mask) }, { facts: true })).trim();
}

function fileView({ name, path, text }: SourceFile, mask: Mask, language?: LanguageDescriptor): FileView {
  const lines = mask(text).replace(/\n$/, "").split("\n");
  const spans = highlight(lines.slice(0, MOST_LINES).join("\n"), language).map((line) => {
    let length = 0;
    const shown = line.filter(([part]) => {
      length += part.length;
      return length - part.length < LONGEST_LINE;
    });
    return shown.length < line.length ? [...shown, ["…"] as [string]] : line;
  });
  return { name, path: mask(path), lines: spans, cut: Math.max(0, lines.length - MOST_LINES) };
}
