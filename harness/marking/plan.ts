import { numberOf } from "../course/csv/table.ts";
import { cellReader } from "../course/marks/columns.ts";
import { codeOf, maxOf } from "../course/marks/marking.ts";
import { keyOf, saySame, showKey } from "../course/marks/sheet.ts";
import { InputError } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import type { MarkChange, RowKey, RowValues } from "../model/mark-change.ts";
import { isBlank, placeIn, RUBRIC } from "../model/mark-rows.ts";
import type { ClassState } from "./class-state.ts";

/** The rows are no longer what the page showed when the change was made. */
export class ConflictError extends Error {}

/**
 * Turns what the page asks for into changes of the file's own rows. `saved` has the same for the page, whose undo
 * sends them back reversed.
 */
export function plan(
  state: ClassState,
  asked: MarkChange[],
  author: string,
): { changes: MarkChange[]; saved: MarkChange[] } {
  const { table, rubricRows } = state.file;
  const text = table === undefined ? () => "" : cellReader(table);
  const changes: MarkChange[] = [];
  const saved = asked.map(({ key, before, after: given }) => {
    const student = state.byId.get(key.id);
    if (student === undefined && key.id !== RUBRIC) throw new InputError(`No submission has the id "${key.id}".`);
    const rows =
      student === undefined
        ? rubricRows.filter(({ row }) => showKey(keyOf(row, text)) === showKey(key))
        : (state.marksByKey(student).get(showKey(key)) ?? []);
    const found = state.filled(rows);
    const after = given
      .filter((values) => !isBlank(values))
      .map((values) => stamp(values, key, student?.grade, author));
    // The second case is a change that was saved, and is sent again because the answer was lost.
    if (!saySame(found, before) && !saySame(found, after)) {
      const who = found.find(({ by }) => by !== "" && by !== author)?.by;
      throw new ConflictError(
        `${who ?? "Another tab or a spreadsheet"} changed this meanwhile. It is shown as it is now.`,
      );
    }
    const spellings = new Map(rows.map(({ row }) => [showKey(keyOf(row, text)), keyOf(row, text)]));
    const [first = key, ...others] = spellings.values();
    changes.push({ key: first, before, after }, ...others.map((other) => ({ key: other, before, after: [] })));
    return { key, before, after };
  });
  return { changes, saved };
}

/** A blank `code` asks for the row to count for the code and the maximum as they are now, as it does in a spreadsheet. */
function stamp(values: RowValues, key: RowKey, grade: Grade | undefined, author: string): RowValues {
  if (values.code !== "") return values;
  const signed = { ...values, by: values.by || author };
  if (grade === undefined) return signed;
  const check = grade.checks.find(({ id }) => id === key.check);
  const max = check === undefined ? grade.maxScore : maxOf(check);
  if (check !== undefined && (numberOf(values.points) ?? 0) > max)
    throw new InputError(`${values.points} is more than the most, which is ${max}.`);
  return { ...signed, code: codeOf(grade), max: placeIn(key.check) === undefined ? String(max) : "" };
}
