import { existsSync } from "node:fs";
import path from "node:path";
import { InputError } from "../../model/errors.ts";
import type { MarkChange } from "../../model/mark-change.ts";
import { isBlank } from "../../model/mark-rows.ts";
import { indexBy } from "../lists.ts";
import { cellReader, emptyTable } from "./columns.ts";
import { readHistory } from "./history.ts";
import { type MarkedLab, type MarksFile, readMarks } from "./read.ts";
import { keyOf, Sheet, saySame, showKey, valuesOf } from "./sheet.ts";
import { MarksStore } from "./store.ts";

/** Brings the filled rows of assistants' files into the main one, and returns how many were new. */
export async function mergeMarks(file: string, others: string[], lab: MarkedLab): Promise<number> {
  const changes = await new MarksStore(file, lab).change((main) => mergeChanges(main, others, lab));
  return changes.reduce((rows, { before, after }) => rows + after.length - before.length, 0);
}

/**
 * A row that differs is added beside
 * the main file's, so that a disagreement is flagged. A row without an author gets its file's name.
 */
function mergeChanges(main: MarksFile, others: string[], lab: MarkedLab): MarkChange[] {
  const sheet = new Sheet(main.table ?? emptyTable(main.file), lab.id);
  const past = readHistory(main.file, lab.id).flatMap(({ changes }) => changes);
  const pastByKey = indexBy(past, ({ key }) => [showKey(sheet.spelt(key))]);
  const changes = new Map<string, MarkChange>();
  for (const file of others) {
    if (!existsSync(file)) throw new InputError(`${file}: there is no such file.`);
    const { table = emptyTable(file), marks, rubricRows } = readMarks(file, lab);
    const text = cellReader(table);
    for (const { row } of [...rubricRows, ...marks]) {
      const values = valuesOf(row, text);
      if (isBlank(values)) continue;
      const key = sheet.spelt(keyOf(row, text));
      const before = sheet.get(key);
      const { after = before } = changes.get(showKey(key)) ?? {};
      // A row that was here once and has been replaced is settled, so merging a file again brings nothing back.
      const replaced = pastByKey.get(showKey(key))?.flatMap((change) => change.before) ?? [];
      if ([...after, ...replaced].some((known) => saySame([known], [values]))) continue;
      const by = values.by || path.parse(file).name;
      changes.set(showKey(key), { key, before, after: [...after, { ...values, by }] });
    }
  }
  return [...changes.values()];
}
