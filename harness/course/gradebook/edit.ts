import { InputError } from "../../model/errors.ts";
import { encodeText } from "../../text/encoding.ts";
import { cellEnds, type Row } from "../csv/rows.ts";
import type { Table } from "../csv/table.ts";

/** New text for some of a row's cells, by column. */
export type Edits = Map<number, string>;

/** Changes these cells. Every other byte of the file stays as it was. */
export function editTable(table: Table, edits: Map<Row, Edits>): Buffer {
  const { file, bytes, text, encoding, hasBom, delimiter, rows } = table;
  const utf8 = Buffer.from(text);
  // The parser gives its positions in UTF-8, whatever the file's own encoding is.
  const sizeInFile = (start: number, end: number): number =>
    encodeText(utf8.toString("utf8", start, end), encoding).length;
  let offset = hasBom ? encodeText("\ufeff", encoding).length : 0;
  if (offset + sizeInFile(0, utf8.length) !== bytes.length) {
    throw new InputError(`${file}: its encoding is damaged. Export it again.`);
  }

  const pieces = [bytes.subarray(0, offset)];
  let copied = 0;
  const allEnds = cellEnds(text, delimiter).slice(table.above.length);
  for (const [at, row] of rows.entries()) {
    const ends = allEnds[at + 1] ?? [];
    const lineEnd = allEnds[at]?.at(-1) ?? 0;
    const rowStart = lineEnd + (utf8.toString("utf8", lineEnd, lineEnd + 2) === "\r\n" ? 2 : 1);
    let width = ends.length;
    for (const [column, value] of [...(edits.get(row) ?? [])].sort(([a], [b]) => a - b)) {
      // A spreadsheet may leave out the empty cells that end a row.
      const lacking = Math.max(column + 1 - width, 0);
      width += lacking;
      const end = ends[column] ?? ends.at(-1) ?? 0;
      const start = lacking > 0 ? end : column === 0 ? rowStart : (ends[column - 1] ?? 0) + delimiter.length;
      const quoted =
        value.includes(delimiter) || /["\r\n]/.test(value) || utf8.toString("utf8", start, end).startsWith('"');
      const cell = delimiter.repeat(lacking) + (quoted ? `"${value.replaceAll('"', '""')}"` : value);
      const before = sizeInFile(copied, start);
      pieces.push(bytes.subarray(offset, offset + before), encodeText(cell, encoding));
      offset += before + sizeInFile(start, end);
      copied = end;
    }
  }
  return Buffer.concat([...pieces, bytes.subarray(offset)]);
}
