import { diffArrays } from "diff";
import { type SourceFile, showPlace } from "../../model/source.ts";
import type { AdvisedFinding, Evidence, Verdict } from "../../model/verdict.ts";
import { escapeControls, escapeLine } from "../escape.ts";
import { clip, diffTitleOf, showDice, showFiles } from "../wording.ts";
import { indent, type Paint } from "./paint.ts";

/** One line in common, two of each side and a line that says how many more there are. */
const SHORTEST_DIFF = 6;

interface Options {
  files: SourceFile[];
  /** It has been shown already. */
  heading: string;
  /** The most lines that any one part may take. */
  most: number;
}

/** A verdict's message and its evidence. A finding that only repeats the message gives just its line of source. */
export function evidenceText(
  { message, evidence = {} }: Verdict,
  { files, heading, most }: Options,
  paint: Paint,
): string[] {
  const { steps, dice, transcript, diff, findings = [] } = evidence;
  const block = (label: string, lines: string): string => `${paint.dim(label)}\n${indent(lines, 2)}`;
  // Where the message is a list of findings, each is told at its own place.
  const isListed = (line: string): boolean => findings.length > 1 && findings.some((one) => one.message === line);
  const told = message
    .split("\n")
    .filter((line) => !isListed(line))
    .join("\n");
  const shown = findings.slice(0, Math.max(1, Math.floor(most / 2)));
  const more = findings.length - shown.length;
  return [
    told !== "" && told !== `${heading}.` && keepStart(escapeControls(told), most),
    ...shown.map((finding, index) => keepStart(findingText(finding, files, index === 0 ? told : "", paint), most)),
    more > 0 && `…and ${more} more.`,
    steps && block("Tried:", keepEnd(escapeControls(steps.join("\n")), most)),
    dice && `${paint.dim("Dice:")} ${clip(showDice(dice), most * 40)}`,
    evidence.files && block("Files given:", keepStart(escapeControls(showFiles(evidence.files)), most)),
    transcript && block("What happened (typed lines are in «»):", keepEnd(transcriptText(transcript, paint), most)),
    diff && block(`${escapeLine(diffTitleOf(diff))} (- expected, + yours; · is a space):`, diffText(diff, most, paint)),
    evidence.otherCases && block("Other cases:", keepStart(evidence.otherCases.map(escapeLine).join("\n"), most / 3)),
  ].filter((part) => typeof part === "string");
}

function transcriptText(transcript: NonNullable<Evidence["transcript"]>, paint: Paint): string {
  const show = ({ by, text }: (typeof transcript)[number]): string =>
    by === "user" ? `${paint.cyan(`«${escapeLine(text)}»`)}\n` : escapeControls(text.replaceAll("\r\n", "\n"));
  return transcript.map(show).join("").trimEnd();
}

function diffText({ expected, actual }: NonNullable<Evidence["diff"]>, most: number, paint: Paint): string {
  // Line ends are marked only where they are what differs.
  const marksEnds = expected.endsWith("\n") !== actual.endsWith("\n");
  const linesOf = (text: string): string[] =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => line.replace("\n", marksEnds ? "↵" : ""));
  const visible = (line: string): string => escapeControls(line).replaceAll(" ", "·").replaceAll("\t", "→");
  const changes = diffArrays(linesOf(expected), linesOf(actual));
  const isLong = changes.reduce((sum, { value }) => sum + value.length, 0) > most;
  // A long difference starts one line before the first change, and each side of a change gets its share of the room.
  const lines = changes.map(({ value, added, removed }, index) => {
    if (!added && !removed)
      return (isLong && index === 0 ? value.slice(-1) : value).map((line) => `  ${visible(line)}`).join("\n");
    const side = value.map((line) => (removed ? paint.green(`- ${visible(line)}`) : paint.red(`+ ${visible(line)}`)));
    return isLong ? keepStart(side.join("\n"), most / 2 - 1) : side.join("\n");
  });
  return keepStart(lines.join("\n"), Math.max(most, SHORTEST_DIFF));
}

function findingText(finding: AdvisedFinding, files: SourceFile[], told: string, paint: Paint): string {
  const file = files.find(({ name }) => name === finding.file);
  const source = finding.line === undefined ? undefined : file?.text.split("\n")[finding.line - 1]?.trim();
  const place = paint.cyan(escapeLine(showPlace({ ...finding, file: file?.path ?? finding.file })));
  const said = told.includes(finding.message.replace(/\.$/, "")) ? "" : ` ${escapeControls(finding.message)}`;
  const rule = finding.rule === undefined ? "" : paint.dim(` [${escapeLine(finding.rule)}]`);
  const advice = finding.advice === undefined ? "" : ` ${finding.advice}`;
  return `${place}${said}${advice}${rule}${source ? `\n  ${paint.dim("|")} ${clip(escapeLine(source), 160)}` : ""}`;
}

function keepStart(text: string, most: number): string {
  const lines = text.split("\n");
  const kept = Math.max(1, Math.floor(most) - 1);
  return lines.length <= kept + 1 ? text : [...lines.slice(0, kept), `… ${lines.length - kept} more lines`].join("\n");
}

/** What went wrong in a list of steps, or in a transcript, is at its end. */
function keepEnd(text: string, most: number): string {
  const lines = text.split("\n");
  const left = lines.length - most + 1;
  return left <= 1 ? text : [`… ${left} earlier lines`, ...lines.slice(left)].join("\n");
}
