import { stringify } from "csv-stringify/sync";
import type { Table } from "../csv/table.ts";

/** The marking page saves after each key, so a row that hasn't changed is not written out again. */
const written = new WeakMap<string[], { form: string; text: string }>();

/** The rows as CSV in the form that the table had, each padded to `width` cells. */
export function csvOf(rows: string[][], width: number, table: Table | undefined): string {
  const options = {
    delimiter: table?.delimiter,
    record_delimiter: table?.text.includes("\r\n") ? "\r\n" : "\n",
    quoted_match: /[\r\n]|^\s|\s$/,
  };
  const form = `${width}${options.delimiter}${options.record_delimiter}`;
  const lines = rows.map((cells) => {
    const known = written.get(cells);
    if (known?.form === form) return known.text;
    const text = stringify(
      [Array.from({ length: Math.max(width, cells.length) }, (_, at) => cells[at] ?? "")],
      options,
    );
    written.set(cells, { form, text });
    return text;
  });
  // Excel recognises UTF-8 only by the byte order mark.
  return `\ufeff${lines.join("")}`;
}
