import { messageOf } from "../../model/errors.ts";
import { saveFile } from "../../sandbox/save.ts";
import { encodeText } from "../../text/encoding.ts";
import type { Table } from "../csv/table.ts";
import type { MarksFile } from "./read.ts";

const NOT_ASCII = /\P{ASCII}/gu;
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

/** Saves the file's new text, unless that could change what staff typed. Returns warnings. */
export function saveMarks({ file, table }: MarksFile, text: string, ids: string[]): string[] {
  if (table !== undefined && !isWhole(table)) return [];
  try {
    if (table === undefined || !isGuessed(table)) saveFile(file, text);
    else if (canKeepBytes(table, text, ids)) saveFile(file, encodeText(text.replace(/^\ufeff/, ""), table.encoding));
    else return [`${file} was not brought up to date, because its encoding can't hold the new rows. ${FIX}`];
    return [];
  } catch (error) {
    // A spreadsheet on Windows locks the file that it has open, which is no reason to hold back the reports.
    return [`${file} could not be brought up to date. If it is open, close it and grade again. ${messageOf(error)}`];
  }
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
