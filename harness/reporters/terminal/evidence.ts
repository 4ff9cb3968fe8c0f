import { diffArrays } from "diff";
import { type Finding, type SourceFile, showPlace } from "../../model/source.ts";
import type { Evidence } from "../../model/verdict.ts";
import { escapeControls, escapeLine } from "../escape.ts";
import { clip, diffTitleOf, showFiles } from "../wording.ts";
import { indent, type Paint } from "./paint.ts";

const MOST_FINDINGS = 10;
const MOST_LINES = 40;

/** `message` has been shown already, so a finding that only repeats it gives just its line of source. */
export function evidenceText(
  evidence: Evidence,
  { files, message }: { files: SourceFile[]; message: string },
  paint: Paint,
): string[] {
  const { steps, dice, transcript, diff, findings = [] } = evidence;
  const block = (label: string, text: string): string => `${paint.dim(label)}\n${indent(shorten(text), 2)}`;
  const more = findings.length - MOST_FINDINGS;
  return [
    steps && block("Tried:", escapeControls(steps.join("\n"))),
    dice && `${paint.dim("Dice:")} ${dice}`,
    evidence.files && block("Files given:", escapeControls(showFiles(evidence.files))),
    transcript && block("What happened (typed lines are in «»):", transcriptText(transcript, paint)),
    diff && block(`${escapeLine(diffTitleOf(diff))} (- expected, + yours; · is a space):`, diffText(diff, paint)),
    ...findings.slice(0, MOST_FINDINGS).map((finding) => findingText(finding, files, message, paint)),
    more > 0 && `…and ${more} more.`,
    evidence.otherCases && block("Other cases:", evidence.otherCases.map(escapeLine).join("\n")),
  ].filter((part) => typeof part === "string");
}

function transcriptText(transcript: NonNullable<Evidence["transcript"]>, paint: Paint): string {
  const show = ({ by, text }: (typeof transcript)[number]): string =>
    by === "user" ? `${paint.cyan(`«${escapeLine(text)}»`)}\n` : escapeControls(text.replaceAll("\r\n", "\n"));
  return transcript.map(show).join("").trimEnd();
}

function diffText({ expected, actual }: NonNullable<Evidence["diff"]>, paint: Paint): string {
  // Line ends are marked only where they are what differs.
  const marksEnds = expected.endsWith("\n") !== actual.endsWith("\n");
  const linesOf = (text: string): string[] =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => line.replace("\n", marksEnds ? "↵" : ""));
  const visible = (line: string): string => escapeControls(line).replaceAll(" ", "·").replaceAll("\t", "→");
  return diffArrays(linesOf(expected), linesOf(actual))
    .flatMap(({ value, added, removed }) =>
      value.map((line) =>
        removed ? paint.green(`- ${visible(line)}`) : added ? paint.red(`+ ${visible(line)}`) : `  ${visible(line)}`,
      ),
    )
    .join("\n");
}

function findingText(finding: Finding, files: SourceFile[], told: string, paint: Paint): string {
  const file = files.find(({ name }) => name === finding.file);
  const source = finding.line === undefined ? undefined : file?.text.split("\n")[finding.line - 1]?.trim();
  const place = paint.cyan(escapeLine(showPlace({ ...finding, file: file?.path ?? finding.file })));
  const said = told.includes(finding.message.replace(/\.$/, "")) ? "" : ` ${escapeControls(finding.message)}`;
  const rule = finding.rule === undefined ? "" : paint.dim(` [${escapeLine(finding.rule)}]`);
  return `${place}${said}${rule}${source ? `\n  ${paint.dim("|")} ${clip(escapeLine(source), 160)}` : ""}`;
}

function shorten(text: string): string {
  const lines = text.split("\n");
  const left = lines.length - MOST_LINES;
  return left <= 1 ? text : lines.toSpliced(MOST_LINES / 2, left, `… ${left} more lines …`).join("\n");
}
