import { createPatch, OMIT_HEADERS } from "diff";
import { showPlace } from "../model/source.ts";
import type { Evidence } from "../model/verdict.ts";
import { byCause, hintsOf } from "./causes.ts";
import { escapeControls } from "./escape.ts";
import type { StudentCheck, StudentGrade } from "./student-view.ts";
import { caveats, clip, diffTitleOf, showDice, showFiles, showNumber, showSigned, showWithheld } from "./wording.ts";

// Each part is cut alone, so that a flood of output can't crowd out the hint.
const LONGEST_PART = 1500;

/** What a student is told of each check, as plain text. Of checks with one cause, the first has the evidence. */
export function feedbackOn(checks: StudentCheck[]): Map<StudentCheck, string> {
  const groups = new Map(byCause(checks).map((group) => [group[0], group]));
  return new Map(
    checks.map((check) => {
      const { message, evidence = {}, comment, deductions = [] } = check;
      const group = groups.get(check);
      const details = group ? [...evidenceParts(evidence), ...hintsOf(group).map((hint) => `Hint: ${hint}`)] : [];
      const items = deductions.map((item) =>
        item.deduct ? `${item.comment} (${showSigned(-item.deduct)})` : item.comment,
      );
      return [check, paragraphs([message, ...details, ...items, fromStaff(comment)])];
    }),
  );
}

/** Lists the remarks on a grade other than its score and its checks, one sentence each. */
export function remarksOn(grade: StudentGrade): string[] {
  const { earned, score, adjustments, notes, comment, withheld, lineComments = [] } = grade;
  const changes = adjustments.map(({ reason, points }) => `${reason} (${showSigned(points)})`);
  const sum = score !== null && changes.length > 0 ? [`Earned on the checks: ${showNumber(earned)}`, ...changes] : [];
  const hidden = withheld === undefined ? "" : `Not in this score: ${showWithheld(withheld)}.`;
  const onLines = lineComments.map((one) => `From the staff, on ${showPlace(one)}: ${one.comment}`);
  return [...sum, ...caveats(grade), hidden, ...notes, fromStaff(comment), ...onLines].filter(Boolean);
}

export function paragraphs(parts: (string | false | undefined)[]): string {
  return parts.flatMap((part) => (part ? clip(escapeControls(part.trimEnd()), LONGEST_PART) : [])).join("\n\n");
}

function fromStaff(comment: string | undefined): string {
  return comment ? `From the staff: ${comment}` : "";
}

function evidenceParts(evidence: Evidence): string[] {
  const { steps = [], dice, files = [], transcript = [], diff, findings = [], otherCases = [] } = evidence;
  const turns = transcript.map(({ by, text }) => (by === "user" ? `[typed ${text.trimEnd()}]\n` : text));
  const places = findings.map(({ message, advice, rule, ...place }) =>
    [`${showPlace(place)}:`, message, advice, rule && `[${rule}]`].filter(Boolean).join(" "),
  );
  return [
    labelled("Steps", steps.join("\n")),
    dice ? `Dice: ${showDice(dice)}` : "",
    labelled("Files given", showFiles(files)),
    labelled("Transcript", turns.join("")),
    diff ? labelled(`${diffTitleOf(diff)} (- expected, + actual)`, patchOf(diff)) : "",
    labelled("Findings", places.join("\n")),
    labelled("Other cases", otherCases.join("\n")),
  ];
}

function labelled(label: string, text: string): string {
  return text && `${label}:\n${text.trimEnd().replace(/^/gm, "  ")}`;
}

/** Lines are in quotes, which shows their whitespace. */
function patchOf({ expected, actual }: NonNullable<Evidence["diff"]>): string {
  const quoted = (text: string): string =>
    (text.match(/[^\n]*\n|[^\n]+/g) ?? []).map((line) => `${JSON.stringify(line)}\n`).join("");
  const options = { context: 2, maxEditLength: 200, headerOptions: OMIT_HEADERS };
  const patch = createPatch("", quoted(expected), quoted(actual), undefined, undefined, options);
  const half = (sign: string, text: string): string => `${sign}${clip(JSON.stringify(text), LONGEST_PART / 3)}`;
  return patch?.replace(/^@@.*\n/, "") ?? `${half("-", expected)}\n${half("+", actual)}`;
}
