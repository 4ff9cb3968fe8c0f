import type { CheckResult } from "../../model/grade.ts";
import type { Status } from "../../model/verdict.ts";
import { isLost } from "../../model/verdict.ts";
import { isHandMarked, STATUS_TITLES, showStatus } from "../wording.ts";
import { type Content, html, type Markup } from "./markup.ts";

export interface Section {
  id: string;
  title: string;
  /** A section without one is left out. */
  body: Content;
}

const SIGNS: Record<Status, string> = { passed: "✓", failed: "✕", blocked: "–", review: "?", error: "!" };

/** The sections that have something to show, after a row of links to them. */
export function sections(all: Section[]): Markup {
  const shown = all.filter(({ body }) => body);
  return html`<nav class="contents" aria-label="On this page">
      ${shown.map(({ id, title }) => html`<a href="#${id}">${title}</a>`)}
    </nav>
    ${shown.map(({ id, title, body }) => html`<section id="${id}"><h2>${title}</h2>${body}</section>`)}`;
}

/** A sign and a word, so that colour is never alone in telling the status. */
export function badge(status: Status, title: string = STATUS_TITLES[status]): Markup {
  return html`<span class="badge ${status}"><span aria-hidden="true">${SIGNS[status]}</span>${title}</span>`;
}

export function isMarked(check: CheckResult): boolean {
  return isHandMarked(check) && check.points !== null;
}

export function checkBadge(check: CheckResult): Markup {
  if (isMarked(check)) return html`<span class="badge plain">Marked</span>`;
  const title = showStatus(check);
  return check.extraCredit && isLost(check)
    ? html`<span class="badge plain">${title}</span>`
    : badge(check.status, title);
}

export function tags({ gate, extraCredit, hidden }: CheckResult): Content {
  const names = [gate && "gate", extraCredit && "extra credit", hidden && "hidden"];
  return names.map((name) => name && html` <span class="tag">${name}</span>`);
}

/** Shares of a whole, side by side. It is drawn in SVG because the page's policy forbids style attributes. */
export function bar(shares: { status: Status; amount: number }[], whole: number): Markup {
  let start = 0;
  const pieces = shares.map(({ status, amount }) => {
    if (amount <= 0 || whole <= 0) return false;
    const x = start;
    start += amount;
    return html`<rect class="${status}" x="${percent(x, whole)}" width="${percent(amount, whole)}" height="100%"/>`;
  });
  return html`<svg class="bar" aria-hidden="true">${pieces}</svg>`;
}

/** A table's rows under the headings of their parts. Checks with no part get a heading of their own. */
export function inParts(rows: { part?: string; row: Markup }[], columns: number): Content {
  const parts = [...new Set(rows.flatMap(({ part }) => part ?? [])), undefined];
  return parts.map((part) => {
    const own = rows.filter((row) => row.part === part).map(({ row }) => row);
    const heading = html`<tr class="part"><th scope="rowgroup" colspan="${columns}">${part ?? "Other checks"}</th></tr>`;
    return own.length > 0 && html`<tbody>${parts.length > 1 && heading}${own}</tbody>`;
  });
}

export function percent(part: number, whole: number): string {
  return `${Number(((100 * part) / whole).toFixed(1))}%`;
}

export function notice(title: string, lines: Content[], tone: Status | "plain" = "plain"): Content {
  return (
    lines.length > 0 &&
    html`<div class="notice ${tone}"><h3>${title}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul></div>`
  );
}
