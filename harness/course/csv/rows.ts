import { CsvError, type Options, parse } from "csv-parse/sync";
import { InputError } from "../../model/errors.ts";

export interface Row {
  /** The line of the file that it starts on. */
  line: number;
  cells: string[];
}

/** Parses up to the first fault. The fault is returned and not thrown, since the delimiter may be a wrong guess. */
export function parseRows(
  file: string,
  text: string,
  delimiter: string,
  relaxed = false,
): { rows: Row[]; fault?: InputError } {
  const rows: Row[] = [];
  let line = 1;
  const add = (cells: string[]): null => {
    rows.push({ line, cells });
    line += cells.join().split(/\r\n|\n|\r/).length;
    return null;
  };
  try {
    parse(text, { ...dialect(delimiter), relax_quotes: relaxed, on_record: add });
    return { rows };
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // A quote in the middle of a cell is only text. One that opens a cell and isn't closed would swallow rows.
    if (error.code === "INVALID_OPENING_QUOTE" && !relaxed) return parseRows(file, text, delimiter, true);
    const fix = 'Put the whole cell in quotes, and write each " inside it as "".';
    return {
      rows,
      fault: new InputError(`${file}:${line}: a cell starts with a quote but doesn't end with one. ${fix}`),
    };
  }
}

/** Where each cell of each row ends, in bytes of the text as UTF-8. */
export function cellEnds(text: string, delimiter: string): number[][] {
  const rows = parse(text, { ...dialect(delimiter), relax_quotes: true, cast: (_, { bytes }) => bytes });
  return rows.map((ends) => ends.map(Number));
}

function dialect(delimiter: string): Options {
  return { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true, trim: delimiter !== "\t" };
}
