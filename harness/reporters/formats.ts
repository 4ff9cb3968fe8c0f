import { InputError } from "../model/errors.ts";
import { gradescopeJson } from "./gradescope.ts";
import { junitXml } from "./junit.ts";
import { markdown } from "./markdown.ts";
import type { Report } from "./student-view.ts";

interface Format {
  /** The name that its file gets. */
  file: string;
  render(report: Report): string;
}

/** The formats that can be asked for by name. */
export const FORMATS = {
  junit: { file: "junit.xml", render: junitXml },
  markdown: { file: "summary.md", render: markdown },
  // Gradescope calls it results.json, but labgrade's own results already have that name.
  gradescope: { file: "gradescope.json", render: forOneStudent },
} satisfies Record<string, Format>;

function forOneStudent({ grades: [grade, ...others] }: Report): string {
  if (grade === undefined || others.length > 0) {
    throw new InputError("The gradescope format holds the grade of exactly one submission.");
  }
  return gradescopeJson(grade);
}
