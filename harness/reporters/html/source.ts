import type { CheckResult, LineComment } from "../../model/grade.ts";
import type { Finding, Place, SourceFile } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { clip } from "../wording.ts";
import { findingText } from "./evidence.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { lineCommentView } from "./staff-marks.ts";

const MOST_LINES = 3000;
const LONGEST_LINE = 1000;

/** The student's files, each finding and comment under its line. */
export function sourceView(files: SourceFile[], checks: CheckResult[], comments: LineComment[]): Markup[] {
  // A check that staff overruled to a pass keeps its evidence, which is then no fault.
  const all = checks.flatMap(({ status, evidence }) => (status === "passed" ? [] : (evidence?.findings ?? [])));
  // One compiler error is a finding of every check that it blocks.
  const findings = [...new Map(all.map((one) => [`${one.file}:${one.line}:${one.message}`, one])).values()];
  return files.map((file, index) =>
    fileView(
      file,
      index,
      findings.filter((finding) => finding.file === file.name),
      comments.filter((comment) => comment.file === file.name),
    ),
  );
}

export function linkToSource(files: SourceFile[], finding: Place): string | undefined {
  const index = files.findIndex(({ name }) => name === finding.file);
  const file = files[index];
  return file && `#${anchor(index, lineOf(finding, linesOf(file).length))}`;
}

function fileView(file: SourceFile, index: number, findings: Finding[], comments: LineComment[]): Markup {
  const all = linesOf(file);
  const at = (line: number): Markup[] =>
    findings
      .filter((finding) => lineOf(finding, all.length) === line)
      .map((finding) => html`<p class="finding">${findingText(finding)}</p>`);
  const saidAt = (line: number): Content[] =>
    comments.filter((comment) => lineOf(comment, all.length) === line).map(lineCommentView);
  const lines = all.slice(0, MOST_LINES).map((text, offset) => {
    const [notes, said] = [at(offset + 1), saidAt(offset + 1)];
    const code = html`<code>${clip(text, LONGEST_LINE)}</code>`;
    if (notes.length + said.length === 0) return html`<li>${code}</li>`;
    return html`<li id="${anchor(index, offset + 1)}" class="${notes.length > 0 ? "flagged" : "commented"}">${code}${notes}${said}</li>`;
  });
  const sizes = [count(all.length, "line"), ...(findings.length > 0 ? [count(findings.length, "finding")] : [])];
  return html`<details class="card flush file" open>
      <summary><code>${file.path}</code><span class="aside">${sizes.join(", ")}</span></summary>
      <div id="${anchor(index, 0)}">${at(0)}${saidAt(0)}</div>
      <ol class="source">${lines}</ol>
      ${all.length > MOST_LINES && html`<p class="aside">Only the first ${MOST_LINES} lines are shown.</p>`}
    </details>`;
}

function linesOf({ text }: SourceFile): string[] {
  return text.replace(/\n$/, "").split("\n");
}

/** 0 stands for the file as a whole. A compiler may point just past the last line. */
function lineOf({ line = 0 }: Place, lines: number): number {
  return line > MOST_LINES ? 0 : Math.max(0, Math.min(line, lines));
}

function anchor(index: number, line: number): string {
  return `file-${index + 1}-${line}`;
}
