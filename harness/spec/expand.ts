import { isLanguage, type Language } from "../model/language.ts";
import { Entry } from "./entry.ts";

const MAX_COMBINATIONS = 1000;

/** The entry as one language sees it: `{ java: x }` is `x` in Java, and isn't there in any other. */
export function inLanguage(entry: Entry, language: Language): Entry | undefined {
  const keys = [...entry.children.keys()];
  if (keys.length === 0 || !keys.every(isLanguage)) return entry.map((child) => inLanguage(child, language));
  const chosen = entry.get(language);
  return chosen && inLanguage(chosen, language);
}

/** A copy of the check for each combination in its `each`, with `$name` filled in. */
export function combinationsOf(check: Entry): Entry[] {
  const each = check.get("each");
  if (each === undefined) return [check];
  const rows = each.isList ? each.items.map(rowOf) : productOf(each);
  if (rows.length === 0) each.fail('"each" is empty, so the check would try nothing.');
  return rows.map((row) => check.map((child) => (child === each ? child : fill(child, row))));
}

type Row = Map<string, Entry>;

function rowOf(row: Entry): Row {
  return row.isScalar || row.isList
    ? row.fail('a row of "each" should name its values, as in { n: 1 }.')
    : row.children;
}

function productOf(each: Entry): Row[] {
  let rows: Row[] = [new Map()];
  for (const [name, values] of rowOf(each)) {
    if (rows.length * values.items.length > MAX_COMBINATIONS)
      each.fail(`"each" has more than ${MAX_COMBINATIONS} combinations.`);
    rows = rows.flatMap((row) => values.items.map((value) => new Map([...row, [name, value]])));
  }
  return rows;
}

function fill(entry: Entry, row: Row): Entry {
  if (typeof entry.value !== "string") return entry.map((child) => fill(child, row));
  const whole = entry.value.startsWith("$") ? row.get(entry.value.slice(1)) : undefined;
  const asText = (value: Entry): string => (value.isScalar ? value.text : JSON.stringify(value.value));
  const text = entry.value.replace(/\$([A-Za-z]\w*)/g, (variable, name: string) => {
    const value = row.get(name);
    return value === undefined ? variable : asText(value);
  });
  return whole ?? Entry.scalar(text, entry.origin);
}
