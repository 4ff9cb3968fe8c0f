import { type Finding, showPlace } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import type { AdvisedFinding, Evidence, Verdict } from "../../model/verdict.ts";
import { clip, diffTitleOf, showDice, showFiles } from "../wording.ts";
import { diffView } from "./diff.ts";
import { type Content, html, type Markup } from "./markup.ts";

export interface EvidenceOptions {
  /** Whether to show what is meant for the person who marks. */
  facts: boolean;
  /** The address of a finding's line, where the page has the source. */
  linkTo?: (finding: Finding) => string | undefined;
}

const LONGEST_TEXT = 6000;
const MOST_ITEMS = 40;
const MOST_UNFOLDED = 16;
const LAST_LINES = 10;
/** A line, or as much of a long one as fills about two on a screen. */
const LINE = /[^\n]{1,200}\n?|\n/gu;

/** What a check found, and how to see it again. */
export function evidenceView(
  { message, evidence = {} }: Pick<Verdict, "message" | "evidence">,
  { facts, linkTo }: EvidenceOptions,
): Markup {
  const { steps, dice, diff, transcript, findings } = evidence;
  const [only, ...others] = findings ?? [];
  const isInMessage =
    only !== undefined && others.length === 0 && !only.advice && message.includes(only.message.replace(/\.$/, ""));
  const rows = [
    !!steps?.length && row("Steps", stepsView(steps)),
    !!dice && row("Dice", html`<p class="message">${clip(showDice(dice), LONGEST_TEXT)}</p>`),
    !!evidence.files?.length && row("Files given", block(showFiles(evidence.files))),
    !!transcript?.length && row("Transcript", transcriptView(transcript)),
    diff && row(diffTitleOf(diff), diffView(diff.expected, diff.actual)),
    isInMessage && row("Where", html`<p class="findings">${placeView(only, linkTo)}</p>`),
    !isInMessage && !!findings?.length && row("Findings", findingsView(findings, linkTo)),
    !!evidence.otherCases?.length &&
      row(
        "Other cases",
        html`<ul class="findings">${evidence.otherCases.map((text) => html`<li class="message">${clip(text, 1000)}</li>`)}</ul>`,
      ),
    ...(facts ? (evidence.facts ?? []) : []).map(({ label, text }) => row(label, block(text))),
  ].filter(Boolean);
  return html`${message !== "" && html`<p class="message">${clip(message, LONGEST_TEXT)}</p>`}
    ${rows.length > 0 && html`<dl class="evidence">${rows}</dl>`}`;
}

export function findingText({ message, advice, rule }: AdvisedFinding): Markup {
  return html`<span class="message">${clip(message, 1000)}${!!advice && ` ${advice}`}</span>${!!rule && html` <span class="tag">${clip(rule, 100)}</span>`}`;
}

function row(label: string, body: Content): Markup {
  return html`<dt>${clip(label, 100)}</dt><dd>${body}</dd>`;
}

// The inner element keeps a first blank line, which a browser drops straight after <pre>.
function block(text: string): Markup {
  return html`<pre><code>${clip(text, LONGEST_TEXT)}</code></pre>`;
}

function stepsView(steps: string[]): Markup {
  const earlier = steps.length > MOST_ITEMS ? [`… ${count(steps.length - MOST_ITEMS, "earlier step")}`] : [];
  return block([...earlier, ...steps.slice(-MOST_ITEMS)].join("\n"));
}

/** A run usually goes wrong at its end, so it is the start of a long transcript that is folded. */
function transcriptView(transcript: NonNullable<Evidence["transcript"]>): Markup {
  const half = MOST_ITEMS / 2;
  const gap = { by: "program", text: `\n… ${count(transcript.length - MOST_ITEMS, "more turn")} …\n` };
  const turns =
    transcript.length > MOST_ITEMS ? [...transcript.slice(0, half), gap, ...transcript.slice(-half)] : transcript;
  const share = Math.floor(Math.max(LONGEST_TEXT / turns.length, 1000));
  const lines = turns.flatMap(({ by, text }): Content[] =>
    by === "program"
      ? (withoutMiddle(text, share).match(LINE) ?? [])
      : [html`<kbd><small>typed </small>${clip(text.replace(/\n$/, ""), 200)}</kbd>${"\n"}`],
  );
  const view = (part: Content[]): Markup => html`<pre><samp>${part}</samp></pre>`;
  if (lines.length <= MOST_UNFOLDED) return view(lines);
  // A prompt stays with what was typed after it.
  const cut = lines.length - LAST_LINES - (typeof lines.at(-LAST_LINES) === "string" ? 0 : 1);
  return html`<details class="earlier"><summary>The start of the transcript</summary>${view(lines.slice(0, cut))}</details>
    ${view(lines.slice(cut))}`;
}

function withoutMiddle(text: string, length: number): string {
  const half = Math.floor(length / 2);
  return text.length <= length ? text : `${clip(text, half)}\n…${text.slice(-half).replace(/^[\udc00-\udfff]/, "")}`;
}

function findingsView(findings: Finding[], linkTo: EvidenceOptions["linkTo"]): Markup {
  const items = findings
    .slice(0, MOST_ITEMS)
    .map((finding) => html`<li>${placeView(finding, linkTo)} ${findingText(finding)}</li>`);
  const left = findings.length - items.length;
  return html`<ul class="findings">${items}${left > 0 && html`<li>and ${left} more</li>`}</ul>`;
}

function placeView(finding: Finding, linkTo: EvidenceOptions["linkTo"]): Markup {
  const href = linkTo?.(finding);
  const place = html`<code>${showPlace(finding)}</code>`;
  return href === undefined ? place : html`<a href="${href}">${place}</a>`;
}
