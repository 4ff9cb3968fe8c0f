import type { Grade, Results } from "../../model/grade.ts";
import type { OutputFolder } from "./output-folder.ts";
import { contentOf, REPORTS } from "./report-files.ts";

export interface PreviousResults {
  /** Absent if there was no earlier file, or it was damaged. */
  grades?: Grade[];
  /** The path of the saved copy. No copy is made if the results are unchanged. */
  keptAt?: string;
}

/** Replaces `results.json`, and keeps the old one as `previous/results-1.json` and so on. */
export function replaceResults(out: OutputFolder, results: Results): PreviousResults {
  const text = `${JSON.stringify(results, null, 2)}\n`;
  const file = out.fileOf(REPORTS.results);
  const old = contentOf(file);
  if (old?.toString() === text) return { grades: results.submissions };
  const keptAt = old && out.keep(REPORTS.results, old);
  out.write(REPORTS.results, text);
  const grades = old && gradesIn(old.toString());
  if (old !== undefined && grades === undefined)
    out.warnings.push(`${file} was damaged, so nobody's score is compared with it. It is kept as ${keptAt}.`);
  return { grades, keptAt };
}

function gradesIn(text: string): Grade[] | undefined {
  try {
    const old: Results = JSON.parse(text);
    const whole = old.submissions.every(({ checks, adjustments }) => [...checks, ...adjustments].every(Boolean));
    return whole && old.formatVersion === 1 ? old.submissions : undefined;
  } catch {
    return undefined;
  }
}
