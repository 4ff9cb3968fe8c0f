import { InputError } from "../model/errors.ts";
import { gradescopeJson } from "./gradescope.ts";
import { junitXml } from "./junit.ts";
import { markdown } from "./markdown.ts";
import type { Report } from "./student-view.ts";

interface Format {
  /** The name that its file gets. */
  file: string;
  /** Matches what any version has written, to tell it from a person's file of the same name. */
  signature: RegExp;
  render(report: Report): string;
}

/** The formats that can be asked for by name. */
export const FORMATS = {
  junit: {
    file: "junit.xml",
    signature: /^<\?xml .*\n<testsuites name=[\s\S]*?<property name="pendingPoints"/,
    render: junitXml,
  },
  markdown: {
    file: "summary.md",
    signature: /^# .*\n\n(\d+ submissions?\.|\*\*(Score: .*|Not graded)\*\*)\n/,
    render: markdown,
  },
  // Gradescope calls it results.json, but labgrade's own results already have that name.
  gradescope: { file: "gradescope.json", signature: /"stdout_visibility"/, render: forOneStudent },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** The formats that can hold more than one student's grade. */
export const CLASS_FORMATS: FormatName[] = ["junit", "markdown"];

function forOneStudent({ grades: [grade, ...others] }: Report): string {
  if (grade === undefined || others.length > 0) {
    throw new InputError("The gradescope format holds the grade of exactly one submission.");
  }
  return gradescopeJson(grade);
}
