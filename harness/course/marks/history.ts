import { appendFileSync, existsSync, readFileSync, statSync, truncateSync } from "node:fs";
import { type Static, Type } from "@sinclair/typebox";
import { Value } from "@sinclair/typebox/value";
import { MarkChange, type RowValues } from "../../model/mark-change.ts";
import { BLANK } from "../../model/mark-rows.ts";
import { unwritable } from "../../sandbox/save.ts";
import type { Table } from "../csv/table.ts";
import { cellReader, emptyTable, REVISION } from "./columns.ts";
import { Sheet, saySame, showKey } from "./sheet.ts";

/** One save of the marking page. The history file has one a line. */
export type Revision = Static<typeof Revision>;
const Revision = Type.Object({
  lab: Type.String(),
  code: Type.String(),
  time: Type.String(),
  changes: Type.Array(MarkChange),
});

/** Values that only make sense together, and so are never taken from two different rows. */
const PARTS = [["points", "items", "deduction"], ["comment"], ["extension"], ["submitted"]] as const;

export function historyFileOf(marksFile: string): string {
  return `${marksFile}.history`;
}

export function historySize(marksFile: string): number {
  return statSync(historyFileOf(marksFile), { throwIfNoEntry: false })?.size ?? 0;
}

export function readHistory(marksFile: string, lab: string): Revision[] {
  const file = historyFileOf(marksFile);
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  return lines.flatMap((line) => {
    try {
      const revision: unknown = JSON.parse(line);
      return Value.Check(Revision, revision) && revision.lab === lab ? [revision] : [];
    } catch {
      // A process that was killed may have left half a line. Nobody was told that its change was saved.
      return [];
    }
  });
}

/** Records the revision and then calls `save`. If that fails, the revision is taken back, so it can't count later. */
export function withRevision<Saved>(marksFile: string, revision: Revision, save: () => Saved): Saved {
  const [file, size] = [historyFileOf(marksFile), historySize(marksFile)];
  try {
    try {
      appendFileSync(file, `\n${JSON.stringify(revision)}`, { flush: true });
    } catch (error) {
      throw unwritable(file, error);
    }
    return save();
  } catch (error) {
    if (historySize(marksFile) > size) truncateSync(file, size);
    throw error;
  }
}

/**
 * A spreadsheet saves the file as it was when it was opened, without the changes made on the marking page since.
 * This puts them back, beside what was typed in the spreadsheet. It gives nothing if the file has them all.
 */
export function restore(
  file: string,
  lab: string,
  found: Table | undefined,
): { table: Table; rows: number } | undefined {
  const history = readHistory(file, lab);
  if (history.length === 0) return undefined;
  const table = found ?? emptyTable(file);
  const text = cellReader(table);
  const row = table.rows.find((one) => text(one, "id").toLowerCase() === REVISION);
  const missed = history.slice(history.findIndex(({ code }) => row !== undefined && code === text(row, "code")) + 1);
  const last = missed.at(-1);
  if (last === undefined) return undefined;

  const sheet = new Sheet(table, lab);
  const overall = new Map<string, MarkChange & { between: RowValues[][] }>();
  for (const change of missed.flatMap(({ changes }) => changes)) {
    const key = sheet.spelt(change.key);
    const { before = change.before, between = [] } = overall.get(showKey(key)) ?? {};
    overall.set(showKey(key), { key, before, after: change.after, between: [...between, change.before] });
  }
  let rows = 0;
  for (const { key, before, after, between } of overall.values()) {
    const theirs = sheet.get(key);
    const merged = between.some((known) => saySame(known, theirs)) ? after : mergeRows(before, after, theirs);
    if (!saySame(merged, theirs)) rows += 1;
    sheet.set(key, merged);
  }
  sheet.setRevision(last.code);
  return { table: sheet.toTable(), rows };
}

/** Where both sides changed the same value, both rows are kept, and so get flagged. */
function mergeRows(before: RowValues[], ours: RowValues[], theirs: RowValues[]): RowValues[] {
  if (saySame(before, ours) || saySame(ours, theirs)) return theirs;
  const both = [...theirs, ...ours.filter((one) => !theirs.some((other) => saySame([one], [other])))];
  if ([before, ours, theirs].some(({ length }) => length > 1)) return both;
  const [[base = BLANK], [our], [their]] = [before, ours, theirs];
  if (our === undefined || their === undefined) return both;
  const merged = { ...their };
  for (const part of PARTS) {
    const agree = (a: RowValues, b: RowValues): boolean => part.every((name) => a[name] === b[name]);
    if (agree(our, base) || agree(our, their)) continue;
    if (!agree(their, base)) return both;
    for (const name of part) merged[name] = our[name];
    if (part === PARTS[0]) Object.assign(merged, { max: our.max, code: our.code, by: our.by });
  }
  return [merged];
}
