import type { RowKey, RowValues } from "../../model/mark-change.ts";
import { BLANK, isBlank, itemsIn, placeIn, RUBRIC, TOTAL, TYPED } from "../../model/mark-rows.ts";
import { withPlainLineEnds } from "../../model/text.ts";
import { textCell, textOfCell } from "../../reporters/cell.ts";
import type { Row } from "../csv/rows.ts";
import { numberOf, showNumber, type Table } from "../csv/table.ts";
import { idKey } from "../intake/match.ts";
import { indexBy } from "../lists.ts";
import { ALL, type CellReader, COLUMNS, type Column, PAGE_COLUMNS, positionsIn, REVISION } from "./columns.ts";

type Cells = Partial<Record<Column, string>>;

const REVISION_REMARK = "Keep this row. It lets labgrade restore marks if an older copy is saved over this file.";

export function keyOf(row: Row, text: CellReader): RowKey {
  const [id, member, check] = [text(row, "id"), text(row, "group member"), text(row, "check")];
  const isRubric = id.toLowerCase() === RUBRIC;
  return {
    id: isRubric ? RUBRIC : id,
    member: member.toLowerCase() === ALL ? "" : member,
    check: ["", TOTAL].includes(check.toLowerCase()) ? TOTAL : check,
    item: isRubric ? text(row, "rubric items").toLowerCase() : "",
  };
}

/** The same values, however a spreadsheet has written them. */
export function valuesOf(row: Row, text: CellReader): RowValues {
  const number = (column: Column): string => String(numberOf(text(row, column)) ?? text(row, column));
  return {
    points: number("points"),
    items: keyOf(row, text).id === RUBRIC ? "" : itemsIn(text(row, "rubric items")).join(" "),
    deduction: number("rubric deduction"),
    comment: withPlainLineEnds(text(row, "comment")),
    extension: text(row, "extension"),
    submitted: text(row, "submitted"),
    max: number("max"),
    code: text(row, "code").toLowerCase(),
    by: text(row, "marked by"),
  };
}

/** Equal for two keys that mean the same rows. */
export function showKey({ id, member, check, item }: RowKey): string {
  return JSON.stringify([id, idKey(member), check.toLowerCase(), item]);
}

/** Whether people decided the same in both lists of rows, in any order. */
export function saySame(a: RowValues[], b: RowValues[]): boolean {
  const show = (rows: RowValues[]): string =>
    String(rows.map((values) => JSON.stringify(TYPED.map((name) => values[name]))).sort());
  return show(a) === show(b);
}

/** A copy of a marks file's table that is changed by key. Staff's own rows and columns stay as they are. */
export class Sheet {
  readonly #table: Table;
  readonly #lab: string;
  readonly #rows: Set<Row>;
  readonly #byId: Map<string, Row[]>;
  readonly #cells = new Map<Row, string[]>();
  readonly #positions: Record<Column, number>;
  readonly #text: CellReader;

  constructor(table: Table, lab: string) {
    const header = [...table.header.cells];
    const known = positionsIn(header);
    header.push(...[...COLUMNS, ...PAGE_COLUMNS].filter((column) => known[column] < 0 && column !== "group member"));
    this.#table = { ...table, header: { ...table.header, cells: header } };
    this.#lab = lab;
    this.#positions = positionsIn(header);
    this.#text = (row, column) =>
      textOfCell((this.#cells.get(row) ?? row.cells)[this.#positions[column]]?.trim() ?? "");
    this.#rows = new Set(table.rows);
    this.#byId = indexBy(table.rows, (row) => [idKey(this.#text(row, "id"))]);
  }

  /** The key with its id as this file spells it, since a spreadsheet may have dropped leading zeros. */
  spelt(key: RowKey): RowKey {
    const [only, ...others] = new Set(this.#byId.get(idKey(key.id))?.map((row) => keyOf(row, this.#text).id));
    return only !== undefined && others.length === 0 ? { ...key, id: only } : key;
  }

  get(key: RowKey): RowValues[] {
    return this.#rowsOf(key)
      .map((row) => valuesOf(row, this.#text))
      .filter((values) => !isBlank(values));
  }

  set(key: RowKey, values: RowValues[]): void {
    const rows = this.#rowsOf(key);
    for (const [at, one] of values.entries()) this.#fill(rows[at] ?? this.#add(key), key, one);
    const own = new Set(Object.values(this.#positions));
    for (const row of rows.slice(values.length)) {
      const isAskedFor = row === rows[0] && key.id !== RUBRIC && placeIn(key.check) === undefined;
      if (isAskedFor || row.cells.some((cell, at) => cell !== "" && !own.has(at))) this.#fill(row, key, BLANK);
      else this.#rows.delete(row);
    }
  }

  setRevision(code: string): void {
    const row = this.#byId.get(REVISION)?.[0] ?? this.#add({ id: REVISION, member: "", check: "", item: "" });
    this.#write(row, { code, "labgrade says": REVISION_REMARK });
  }

  toTable(): Table {
    const { header } = this.#table;
    let line = header.line + heightOf(header.cells);
    const rows = [...this.#rows].map((old) => {
      const cells = this.#cells.get(old) ?? old.cells;
      const row = old.line === line && old.cells === cells ? old : { line, cells };
      line += heightOf(cells);
      return row;
    });
    return { ...this.#table, rows };
  }

  #rowsOf(key: RowKey): Row[] {
    const wanted = showKey(key);
    const rows = this.#byId.get(idKey(key.id)) ?? [];
    return rows.filter((row) => this.#rows.has(row) && showKey(keyOf(row, this.#text)) === wanted);
  }

  #add({ id, member, check }: RowKey): Row {
    const { cells: header } = this.#table.header;
    if (member !== "" && this.#positions["group member"] < 0)
      this.#positions["group member"] = header.push("group member") - 1;
    const row = { line: 0, cells: [] };
    const others = this.#byId.get(idKey(id)) ?? [];
    const sibling = others.find((other) => keyOf(other, this.#text).member === member);
    const name = sibling === undefined ? "" : this.#text(sibling, "name");
    this.#write(row, { id, name, check, "group member": member, "labgrade lab": `lab ${this.#lab}` });
    this.#rows.add(row);
    this.#byId.set(idKey(id), [...others, row]);
    return row;
  }

  #fill(row: Row, key: RowKey, values: RowValues): void {
    const number = (text: string): string => {
      const value = numberOf(text);
      return value === undefined ? text : showNumber(value, this.#table);
    };
    this.#write(row, {
      points: number(values.points),
      "rubric items": key.item || values.items,
      "rubric deduction": number(values.deduction),
      comment: values.comment,
      extension: values.extension,
      submitted: values.submitted,
      "marked by": values.by,
      "labgrade says": "",
      // An emptied row keeps these, as a row that was never filled in has them.
      ...(values !== BLANK && { max: number(values.max), code: values.code }),
    });
  }

  #write(row: Row, given: Cells): void {
    const old = this.#cells.get(row) ?? row.cells;
    const cells = this.#table.header.cells.map((_, at) => old[at] ?? "");
    for (const [column, text] of Object.entries(given)) {
      const at = this.#positions[column as Column];
      if (at >= 0) cells[at] = textCell(text);
    }
    this.#cells.set(row, cells);
  }
}

const heights = new WeakMap<string[], number>();

/** How many lines of the file a row takes. */
function heightOf(cells: string[]): number {
  const height = heights.get(cells) ?? cells.join().split(/\r\n|\n|\r/).length;
  heights.set(cells, height);
  return height;
}
