import type { CheckResult, Grade } from "../../model/grade.ts";
import { count } from "../../model/text.ts";
import { byCause, type Group, isCompileError } from "../causes.ts";
import { clip } from "../wording.ts";
import { lossOf } from "./checks.ts";
import { type ClassList, groupBy } from "./class-list.ts";
import { evidenceView } from "./evidence.ts";
import { group } from "./groups.ts";
import { type Content, html, type Markup } from "./markup.ts";

/** One student's checks that have one cause. */
interface Failure {
  grade: Grade;
  checks: Group;
  /** The same for students who got the same result. */
  variant: string;
}

interface Shared {
  failures: [Failure, ...Failure[]];
  grades: Grade[];
  /** The points that it cost the whole class. */
  loss: number;
}

// These keep the page small whatever the size of the class. The rest is on each student's own page.
const FIRST_GROUPS = 8;
const MOST_GROUPS = 60;
const MOST_VARIANTS = 8;
const MOST_NAMES = 12;
const LONGEST_SUMMARY = 300;
// Students make the same mistake on different lines, so the `:24` of `Die.java:24` is ignored in grouping.
const LINE_NUMBER = /(?<=\.[a-z]{1,4}):\d+/g;

/** Students by the check that they failed, or by a cause that reaches several checks, and then by their results. */
export function sameCause(classList: ClassList, wanted: (check: CheckResult) => boolean): Content {
  const failures = classList.grades.flatMap((grade) =>
    byCause(grade.checks.filter(wanted)).map((checks) => ({ grade, checks, variant: variantOf(checks) })),
  );
  const wide = new Set(failures.filter(({ checks }) => checks.length > 1).map(({ variant }) => variant));
  const causeOf = ({ checks, variant }: Failure): string | undefined => {
    if (isCompileError(checks)) return "The code doesn't compile";
    const [{ obstacle, cause }] = checks;
    return wide.has(variant) ? (obstacle ?? cause)?.replace(LINE_NUMBER, "").replace(/\.$/, "") : undefined;
  };
  const groups = commonest(failures, (failure) => JSON.stringify(causeOf(failure) ?? [failure.checks[0].id]));
  if (groups.length === 0) return false;
  const views = groups.slice(0, MOST_GROUPS).map((shared) => {
    const [first] = shared.failures;
    return sharedView(shared, clip(causeOf(first) ?? first.checks[0].name, 200), classList);
  });
  const rest = views.slice(FIRST_GROUPS);
  const left = groups.length - views.length;
  return html`<div class="card flush">
      ${views.slice(0, FIRST_GROUPS)}
      ${rest.length > 0 && html`<details class="more"><summary>${rest.length} more</summary>${rest}</details>`}
    </div>
    ${left > 0 && html`<p class="aside">The students' own pages have ${count(left, "more cause")}, none of them commoner than these.</p>`}`;
}

function variantOf([{ id, cause, message }]: Group): string {
  return JSON.stringify(cause ?? [id, message]).replace(LINE_NUMBER, "");
}

function commonest(failures: Failure[], keyOf: (failure: Failure) => string): Shared[] {
  return groupBy(failures, keyOf)
    .map((alike) => ({
      failures: alike,
      grades: [...new Set(alike.map(({ grade }) => grade))],
      loss: alike.reduce((sum, { checks }) => sum + lossOf(checks), 0),
    }))
    .sort((a, b) => b.grades.length - a.grades.length || b.loss - a.loss);
}

function sharedView(shared: Shared, title: string, classList: ClassList): Markup {
  const { failures, grades } = shared;
  const variants = commonest(failures, ({ variant }) => variant);
  const checks = new Set(failures.flatMap((failure) => failure.checks.map(({ id }) => id))).size;
  const reach = checks > 1 ? `In ${checks} checks. ` : "";
  const did = `share “${title}”`;
  const messageOf = ({ failures: [example] }: Shared): string => example.checks[0].message;
  if (variants.length === 1)
    return group(grades.length, title, reach + messageOf(shared), exampleView(shared, did, classList));
  const left = variants.length - MOST_VARIANTS;
  const views = variants.slice(0, MOST_VARIANTS).map(
    (variant) => html`<details class="variant">
        <summary><b class="variant-size">${count(variant.grades.length, "student")}</b> ${clip(messageOf(variant), LONGEST_SUMMARY)}</summary>
        ${exampleView(variant, `share one variant of “${title}”`, classList, messageOf(variant).length <= LONGEST_SUMMARY)}
      </details>`,
  );
  const body = html`${views}
    <p class="names">${left > 0 && `The students' own pages have ${count(left, "more variant")}. `}${classList.filter(grades, did, `List all ${grades.length}`)}</p>`;
  return group(
    grades.length,
    title,
    `${reach}${variants.length} variants, such as: ${messageOf(variants[0] ?? shared)}`,
    body,
  );
}

/** `isTold` says that the whole message stands above it already. */
function exampleView(
  { failures: [{ grade, checks }], grades }: Shared,
  did: string,
  classList: ClassList,
  isTold = false,
): Markup {
  const names = grades.slice(0, MOST_NAMES).map((one) => html`<li>${classList.link(one)}</li>`);
  const all = classList.filter(grades, did, `List all ${grades.length}`);
  return html`${grades.length > 1 && html`<ul class="names">${names}<li>${all}</li></ul>`}
    <h3>${grades.length > 1 && "Example from "}${classList.link(grade)}</h3>
    ${evidenceView(isTold ? { ...checks[0], message: "" } : checks[0], { facts: false })}`;
}
