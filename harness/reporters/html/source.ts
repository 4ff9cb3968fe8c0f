import type { CheckResult } from "../../model/grade.ts";
import type { Finding, SourceFile } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { clip } from "../wording.ts";
import { findingText } from "./evidence.ts";
import { html, type Markup } from "./markup.ts";

const MOST_LINES = 3000;
const LONGEST_LINE = 1000;

/** The student's files, each finding under its line. */
export function sourceView(files: SourceFile[], checks: CheckResult[]): Markup[] {
  // A check that staff overruled to a pass keeps its evidence, which is then no fault.
  const all = checks.flatMap(({ status, evidence }) => (status === "passed" ? [] : (evidence?.findings ?? [])));
  // One compiler error is a finding of every check that it blocks.
  const findings = [...new Map(all.map((one) => [`${one.file}:${one.line}:${one.message}`, one])).values()];
  return files.map((file, index) =>
    fileView(
      file,
      index,
      findings.filter((finding) => finding.file === file.name),
    ),
  );
}

export function linkToSource(files: SourceFile[], finding: Finding): string | undefined {
  const index = files.findIndex(({ name }) => name === finding.file);
  const file = files[index];
  return file && `#${anchor(index, lineOf(finding, linesOf(file).length))}`;
}

function fileView(file: SourceFile, index: number, findings: Finding[]): Markup {
  const all = linesOf(file);
  const at = (line: number): Markup[] =>
    findings
      .filter((finding) => lineOf(finding, all.length) === line)
      .map((finding) => html`<p class="finding">${findingText(finding)}</p>`);
  const lines = all.slice(0, MOST_LINES).map((text, offset) => {
    const notes = at(offset + 1);
    const code = html`<code>${clip(text, LONGEST_LINE)}</code>`;
    if (notes.length === 0) return html`<li>${code}</li>`;
    return html`<li id="${anchor(index, offset + 1)}" class="flagged">${code}${notes}</li>`;
  });
  const sizes = [count(all.length, "line"), ...(findings.length > 0 ? [count(findings.length, "finding")] : [])];
  return html`<details class="card flush file" open>
      <summary><code>${file.path}</code><span class="aside">${sizes.join(", ")}</span></summary>
      <div id="${anchor(index, 0)}">${at(0)}</div>
      <ol class="source">${lines}</ol>
      ${all.length > MOST_LINES && html`<p class="aside">Only the first ${MOST_LINES} lines are shown.</p>`}
    </details>`;
}

function linesOf({ text }: SourceFile): string[] {
  return text.replace(/\n$/, "").split("\n");
}

/** 0 stands for the file as a whole. A compiler may point just past the last line. */
function lineOf({ line = 0 }: Finding, lines: number): number {
  return line > MOST_LINES ? 0 : Math.max(0, Math.min(line, lines));
}

function anchor(index: number, line: number): string {
  return `file-${index + 1}-${line}`;
}
