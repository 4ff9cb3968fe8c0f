import { InputError, messageOf } from "../../model/errors.ts";
import { count } from "../../model/text.ts";
import { saveFile } from "../../sandbox/save.ts";
import { encodeText } from "../../text/encoding.ts";
import type { Table } from "../csv/table.ts";
import { historyFileOf } from "./history.ts";
import { isUnchanged, withLock } from "./lock.ts";
import type { MarksFile } from "./read.ts";
import { csvOf } from "./text.ts";

const NOT_ASCII = /\P{ASCII}/gu;
/** What a character becomes in a code page that lacks it. */
const QUESTION_MARK = 0x3f;
const FIX = 'Check its accents, and save it as "CSV UTF-8".';

/** A warning where the comments in a marks file may have been misread. */
export function encodingWarnings({ file, table, marks }: MarksFile): string[] {
  if (table === undefined) return [];
  if (!isWhole(table)) {
    const line = table.text.slice(0, table.text.indexOf("\ufffd")).split("\n").length;
    return [`${file}:${line}: this is not valid in the file's encoding, so labgrade leaves the file as it is. ${FIX}`];
  }
  const doubtful = isGuessed(table) && marks.find(({ comment = "" }) => comment.match(NOT_ASCII));
  if (!doubtful) return [];
  return [`${file}:${doubtful.row.line}: the file is not UTF-8, so this comment was read as Windows-1252. ${FIX}`];
}

/** A warning where an older copy was saved over the marks file. */
export function restoredWarnings({ file, restored }: MarksFile): string[] {
  if (!restored) return [];
  const rows = count(restored, "row was", "rows were");
  return [`${file} lacked changes from the marking page, so ${rows} restored from ${historyFileOf(file)}.`];
}

/** Saves the file's new text, unless that could change what staff typed. Returns warnings. */
export async function saveMarks(marks: MarksFile, text: string, ids: string[]): Promise<string[]> {
  const { file, table } = marks;
  if (table !== undefined && !isWhole(table)) return [];
  const isOld = table !== undefined && isGuessed(table);
  if (isOld && !canKeepBytes(table, text, ids))
    return [`${file} was not brought up to date, because its encoding can't hold the new rows. ${FIX}`];
  try {
    return await withLock(file, () => {
      if (!isUnchanged(marks)) return [`${file} was changed during this run. Grade again to count the change.`];
      saveFile(file, isOld ? encodeText(text.slice(1), table.encoding) : text);
      return [];
    });
  } catch (error) {
    // A spreadsheet on Windows locks the file that it has open, which is no reason to hold back the reports.
    return [`${file} could not be brought up to date. If it is open, close it and grade again. ${messageOf(error)}`];
  }
}

/** Saves a table whose rows were changed, and returns it as it now is on disk. Throws if any text would be lost. */
export function saveTable(table: Table): Table {
  const { file, above, header, rows } = table;
  if (!isWhole(table))
    throw new InputError(`${file} is not valid in its encoding, so labgrade can't change it. ${FIX}`);
  const cells = [...above, header, ...rows].map((row) => row.cells);
  const text = csvOf(cells, header.cells.length, table).slice(1);
  const hasBom = !isGuessed(table);
  const encoding = hasBom ? "UTF-8" : table.encoding;
  const bytes = hasBom ? Buffer.from(`\ufeff${text}`) : encodeText(text, encoding);
  if (!hasBom && bytes.filter((byte) => byte === QUESTION_MARK).length !== text.split("?").length - 1)
    throw new InputError(`${file} is in an encoding that can't hold this text. ${FIX}`);
  saveFile(file, bytes);
  return { ...table, text, bytes, encoding, hasBom };
}

/** Whether every byte was read as some character. */
function isWhole({ bytes, text, encoding, hasBom }: Table): boolean {
  return encodeText((hasBom ? "\ufeff" : "") + text, encoding).equals(bytes);
}

/** Any old code page is read as Windows-1252. Writing that back gives the same bytes, even if the guess is wrong. */
function isGuessed({ encoding, text }: Table): boolean {
  return encoding === "windows-1252" && text.match(NOT_ASCII) !== null;
}

/** A name that the code page lacks may get a question mark, but an id may not, and no typed character may be lost. */
function canKeepBytes({ text: old, encoding }: Table, text: string, ids: string[]): boolean {
  const typed = old.match(NOT_ASCII) ?? [];
  let found = 0;
  for (const character of text.match(NOT_ASCII) ?? []) if (character === typed[found]) found += 1;
  return found === typed.length && ids.every((id) => !encodeText(id.replaceAll("?", ""), encoding).includes("?"));
}
