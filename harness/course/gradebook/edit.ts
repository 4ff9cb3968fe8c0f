import { InputError } from "../../model/errors.ts";
import { cellEnds, type Row } from "../rows.ts";
import type { Table } from "../table.ts";

const WINDOWS_1252 = new TextDecoder("windows-1252").decode(
  Uint8Array.from({ length: 256 }, (_, byte) => byte),
  { stream: true },
);

const ENCODERS: ((text: string) => Buffer)[] = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(text, "utf16le"),
  (text) => Buffer.from(text, "utf16le").swap16(),
  (text) => Buffer.from([...text].map((character) => WINDOWS_1252.indexOf(character))),
];

/** The file with these numbers in one column, which isn't its first, and every other byte as it was. */
export function editTable(table: Table, column: number, values: Map<Row, string>): Buffer {
  const { delimiter, rows } = table;
  const old = Buffer.from(table.text);
  let text = "";
  let copied = 0;
  const allEnds = cellEnds(table.text, delimiter).slice(table.above.length + 1);
  for (const [at, row] of rows.entries()) {
    const ends = allEnds[at] ?? [];
    const value = values.get(row);
    if (value === undefined) continue;
    // A spreadsheet may leave out the empty cells that end a row.
    const lacking = Math.max(column + 1 - ends.length, 0);
    const end = ends[column - lacking] ?? 0;
    const start = lacking > 0 ? end : (ends[column - 1] ?? 0) + delimiter.length;
    const quoted = value.includes(delimiter) || old.toString("utf8", start, end).startsWith('"');
    text += old.toString("utf8", copied, start) + delimiter.repeat(lacking) + (quoted ? `"${value}"` : value);
    copied = end;
  }
  return encodeLike(table, text + old.toString("utf8", copied));
}

/** The encoding is the one that gives the original back, after any byte order mark. */
function encodeLike({ file, bytes, text: original }: Table, text: string): Buffer {
  for (const encode of ENCODERS) {
    const again = encode(original);
    const mark = bytes.length - again.length;
    if (mark >= 0 && bytes.subarray(mark).equals(again)) return Buffer.concat([bytes.subarray(0, mark), encode(text)]);
  }
  throw new InputError(`${file}: its encoding is damaged. Export it again.`);
}
