import { mkdir, readdir, readFile } from "node:fs/promises";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Grade, Results } from "../../model/grade.ts";

export interface PreviousResults {
  /** Absent if the earlier file was damaged or belonged to another lab. */
  grades?: Grade[];
  /** The path of the saved copy. No copy is made if the results are unchanged. */
  keptAt?: string;
}

/** Replaces `results.json`, and keeps the old one as `previous/results-1.json` and so on. */
export async function replaceResults(file: string, results: Results): Promise<PreviousResults> {
  const text = `${JSON.stringify(results, null, 2)}\n`;
  const old = await readFile(file, "utf8").catch(() => undefined);
  const keptAt =
    old === undefined || old === text ? undefined : await keep(path.join(path.dirname(file), "previous"), old);
  await writeFileAtomic(file, text);
  return { grades: old === text ? results.submissions : gradesIn(old, results.lab), keptAt };
}

async function keep(folder: string, text: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const numbers = (await readdir(folder)).map((name) => Number(/^results-(\d+)\.json$/.exec(name)?.[1] ?? 0));
  const file = path.join(folder, `results-${Math.max(0, ...numbers) + 1}.json`);
  await writeFileAtomic(file, text);
  return file;
}

function gradesIn(text: string | undefined, lab: string): Grade[] | undefined {
  try {
    const old: Results = JSON.parse(text ?? "");
    const whole = old.submissions.every(({ checks, adjustments }) => [...checks, ...adjustments].every(Boolean));
    return whole && old.formatVersion === 1 && old.lab === lab ? old.submissions : undefined;
  } catch {
    return undefined;
  }
}
