import { type ChangeObject, diffLines, diffWordsWithSpace } from "diff";
import { count } from "../../model/text.ts";
import { clip } from "../wording.ts";
import { type Content, html, type Markup } from "./markup.ts";

const CONTEXT_LINES = 2;
const MOST_LINES = 30;
const MOST_CHANGES = 20;
const LONGEST_RUN = 300;
// Past this many edits the texts have little in common, and finding the least would take long.
const DIFF_LIMIT = { maxEditLength: 200 };
const VISIBLE: Record<string, string> = { " ": "·", "\t": "→", "\n": "↵" };

/** Two texts line by line, with the words that differ marked and the whitespace of those lines made visible. */
export function diffView(expected: string, actual: string): Markup {
  const changes = diffLines(expected, actual, DIFF_LIMIT) ?? replaced(expected, actual);
  const rows = changes.slice(0, MOST_CHANGES).map((change, index) => {
    const lines = linesOf(change);
    if (!change.added && !change.removed) return unchanged(lines);
    const neighbour = changes[change.removed ? index + 1 : index - 1];
    const others = neighbour?.added || neighbour?.removed ? linesOf(neighbour) : [];
    const shown = lines.slice(0, MOST_LINES).map((line, at) => changed(line, others[at], change.added));
    return [shown, lines.length > MOST_LINES && gap(count(lines.length - MOST_LINES, "more line"))];
  });
  return html`<div class="diff">
      ${rows}${changes.length > MOST_CHANGES && gap("the rest is left out")}
      ${actual === "" && html`<div class="actual"><b>actual</b><i>nothing</i></div>`}
    </div>
    <p class="aside">· is a space, → a tab and ↵ the end of a line.</p>`;
}

function replaced(before: string, after: string): ChangeObject<string>[] {
  return [
    { value: before, added: false, removed: true, count: 1 },
    { value: after, added: true, removed: false, count: 1 },
  ];
}

function linesOf({ value }: ChangeObject<string>): string[] {
  return value.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

function unchanged(lines: string[]): Content {
  const row = (line: string): Markup => html`<div><b></b><code>${clip(line.trimEnd(), LONGEST_RUN)}</code></div>`;
  const left = lines.length - 2 * CONTEXT_LINES;
  if (left <= 1) return lines.map(row);
  return [lines.slice(0, CONTEXT_LINES).map(row), gap(count(left, "equal line")), lines.slice(-CONTEXT_LINES).map(row)];
}

function changed(line: string, other: string | undefined, isActual: boolean): Markup {
  const words = other === undefined ? undefined : diffWordsWithSpace(other, line, DIFF_LIMIT);
  const text = words
    ?.filter(({ removed }) => !removed)
    .map(({ value, added }) => (added ? html`<mark>${visible(value)}</mark>` : visible(value)));
  const side = isActual ? "actual" : "expected";
  return html`<div class="${side}"><b>${side}</b><code>${text ?? visible(line)}</code></div>`;
}

/** Long text is shortened in the middle, since the differences are next to its ends. */
function visible(run: string): Content {
  const half = LONGEST_RUN / 2;
  const text = run.length > LONGEST_RUN ? `${run.slice(0, half)}…${run.slice(-half)}` : run;
  return text
    .split(/([\s\p{Cf}]+)/u)
    .map((piece, index) => (index % 2 === 0 ? piece : html`<span>${[...piece].map(signOf)}</span>`));
}

function signOf(blank: string): string {
  return VISIBLE[blank] ?? `\\u${blank.codePointAt(0)?.toString(16).padStart(4, "0")}`;
}

function gap(text: string): Markup {
  return html`<div><b>⋯</b><i>${text}</i></div>`;
}
