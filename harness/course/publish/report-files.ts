import { readFileSync } from "node:fs";
import path from "node:path";
import { listNames } from "../../grading/file-names.ts";
import { InputError } from "../../model/errors.ts";
import { FORMATS, type FormatName } from "../../reporters/formats.ts";
import type { Report } from "../../reporters/student-view.ts";
import { saveFile } from "../../sandbox/save.ts";

/** The reports that a run may write at the top of the output folder. */
export const REPORTS = {
  index: "index.html",
  scores: "scores.csv",
  upload: "gradebook-upload.csv",
  canvas: "gradebook-upload-canvas.csv",
  blackboard: "gradebook-upload.xls",
  feedback: "feedback-upload.zip",
  results: "results.json",
};

const PAGE = /<meta name="generator" content="labgrade">/;

/** What shows that some version of labgrade wrote a file. A filled-in gradebook has nothing of the kind. */
const SIGNATURES: Record<string, RegExp> = {
  [REPORTS.scores]: /^\ufeff?id,name,language,state,score,maxScore/,
  [REPORTS.results]: /^\{\s*"formatVersion": ?\d+,\s*"lab":/,
  ...Object.fromEntries(Object.values(FORMATS).map(({ file, signature }) => [file, signature])),
};

/** Whether this content is that of a report of this name, though a person may have edited it. */
export function isReport(name: string, content: Buffer): boolean {
  return (name.endsWith(".html") ? PAGE : SIGNATURES[name])?.test(content.toString()) ?? false;
}

export function contentOf(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw new InputError(`${file} is in the way of a report, and can't be read. Move it, or choose another --out.`);
  }
}

/** Throws if writing reports of these names would replace a file that labgrade didn't write. */
export function refuseOthersFiles(out: string, names: string[]): void {
  const others = names.filter((name) => {
    const content = contentOf(path.join(out, name));
    return content !== undefined && content.length > 0 && !isReport(name, content);
  });
  if (others.length === 0) return;
  throw new InputError(
    `${out} holds ${listNames(others)}, which labgrade didn't write and would replace. Choose another --out.`,
  );
}

/** Writes one student's own reports, into a folder that labgrade keeps no record of. */
export function writeReports(out: string, names: FormatName[], report: Report): void {
  const formats = names.map((name) => FORMATS[name]);
  refuseOthersFiles(
    out,
    formats.map(({ file }) => file),
  );
  for (const { file, render } of formats) saveFile(path.join(out, file), render(report));
}
