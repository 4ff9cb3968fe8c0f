import type { Grade } from "../../model/grade.ts";
import { isLost, type Status } from "../../model/verdict.ts";
import { isCompileError } from "../causes.ts";
import { type Content, html } from "./markup.ts";

interface Label {
  title: string;
  /** It completes "those who". */
  did: string;
  tone: Status | "plain";
  fits(grade: Grade): boolean;
}

/** What staff should know of a student at a glance, and may want to list the class by. */
export const LABELS: Label[] = [
  { title: "Late", did: "were late", tone: "review", fits: ({ late }) => late !== undefined },
  {
    title: "Doesn't compile",
    did: "have code that doesn't compile",
    tone: "failed",
    fits: ({ checks }) => checks.some((check) => isLost(check) && isCompileError([check])),
  },
  {
    title: "No code",
    did: "handed in no code that could be read",
    tone: "failed",
    fits: ({ language, state }) => language === null && state !== "error",
  },
  {
    title: "Flagged mark",
    did: "have a flagged mark",
    tone: "review",
    fits: ({ heldFor = [] }) => heldFor.includes("flaggedMark"),
  },
  { title: "Score set", did: "had their score set by staff", tone: "plain", fits: ({ overridden }) => !!overridden },
];

export function labelsView(grade: Grade): Content {
  return LABELS.map(({ title, tone, fits }) => fits(grade) && html` <span class="badge label ${tone}">${title}</span>`);
}
