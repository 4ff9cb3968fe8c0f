import { readFileSync, statSync } from "node:fs";
import { InputError, messageOf } from "../../model/errors.ts";
import { type DecodedText, decodeText } from "../../text/encoding.ts";
import { parseRows, type Row } from "./rows.ts";

/** A CSV file as a spreadsheet saved it. */
export interface Table extends DecodedText {
  file: string;
  bytes: Buffer;
  delimiter: string;
  decimalComma: boolean;
  /** Whatever comes before the header, such as a title. */
  above: Row[];
  header: Row;
  rows: Row[];
}

/** How to recognise the header row of one kind of file. */
export interface HeaderRule {
  /** It is given the cells as `headingOf` spells them. */
  fits(headings: string[]): boolean;
  /** The rest of the sentence "No row has the headings of ...". */
  described: string;
}

const DELIMITERS = [",", ";", "\t", "|"];
const MAX_MB = 50;
const MAX_ROWS_ABOVE = 30;

export function readTable(file: string, heading: HeaderRule): Table {
  const bytes = readBytes(file);
  const decoded = decodeText(bytes, file);
  const faults: InputError[] = [];
  const [best] = DELIMITERS.flatMap((delimiter) => {
    const { rows, fault } = parseRows(file, decoded.text, delimiter);
    const fitting = rows.slice(0, MAX_ROWS_ABOVE).filter(({ cells }) => heading.fits(cells.map(headingOf)));
    if (fault !== undefined && delimiter === ",") faults.push(fault);
    // A title may be one word that is also a heading, so the fullest row wins.
    return fitting.map((header) => ({ delimiter, rows, header, fault, width: header.cells.filter(Boolean).length }));
  }).sort((a, b) => b.width - a.width);
  if (best === undefined)
    throw faults[0] ?? new InputError(`${file}: no row has the headings of ${heading.described}.`);
  if (best.fault !== undefined) throw best.fault;

  const { delimiter, header, rows } = best;
  const at = rows.indexOf(header);
  const long = rows.slice(at).find(({ cells }) => cells.slice(header.cells.length).some((cell) => cell.trim() !== ""));
  if (long !== undefined) {
    const fix = `Put quotes around a value that holds "${delimiter}".`;
    throw new InputError(`${file}:${long.line}: this row has more cells than there are headings. ${fix}`);
  }
  const has = (pattern: RegExp): boolean => rows.some(({ cells }) => cells.some((cell) => pattern.test(cell)));
  const decimalComma = has(/^\d+,\d\d?$/) || (delimiter === ";" && !has(/^\d+\.\d\d?$/));
  return {
    ...decoded,
    file,
    bytes,
    delimiter,
    decimalComma,
    above: rows.slice(0, at),
    header,
    rows: rows.slice(at + 1),
  };
}

/** `sisuserid` for `SIS User ID`. */
export function headingOf(cell: string): string {
  return cell
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

export function cellOf({ cells }: Row, column: number): string {
  return cells[column]?.trim() ?? "";
}

/** A number with a decimal point or comma. `1,000` is ambiguous, so it is not read as a number. */
export function numberOf(cell: string): number | undefined {
  const text = cell.normalize("NFKC");
  return /^\+?(\d+(\.\d*|,\d{1,2})?|[.,]\d{1,2})$/.test(text) ? Number(text.replace(",", ".")) : undefined;
}

export function showNumber(value: number, table: Table | undefined): string {
  return table?.decimalComma ? String(value).replace(".", ",") : String(value);
}

function readBytes(file: string): Buffer {
  let bytes: Buffer;
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new Error(stats === undefined ? "there is no such file" : "this is not a file");
    if (stats.size > MAX_MB * 2 ** 20) throw new Error(`it is over the limit of ${MAX_MB} MB`);
    bytes = readFileSync(file);
  } catch (error) {
    throw new InputError(`${file}: ${messageOf(error)}.`);
  }
  if (/^(504b0304|d0cf11e0)/.test(bytes.toString("hex", 0, 4))) {
    throw new InputError(`${file}: this is a workbook. Save it as CSV.`);
  }
  return bytes;
}
