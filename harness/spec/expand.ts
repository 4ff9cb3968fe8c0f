import { LANGUAGE_IDS } from "../languages/index.ts";
import type { Language } from "../model/source.ts";
import { SpecNode } from "../model/spec-node.ts";

const MAX_COMBINATIONS = 1000;

/** The node as one language sees it: `{ java: x }` is `x` in Java, and isn't there in any other. */
export function inLanguage(node: SpecNode, language: Language): SpecNode | undefined {
  const keys = [...node.children.keys()];
  if (keys.length === 0 || !keys.every((key) => LANGUAGE_IDS.includes(key)))
    return node.map((child) => inLanguage(child, language));
  const chosen = node.get(language);
  return chosen && inLanguage(chosen, language);
}

/** A copy of the check for each combination in its `each`, with `$name` filled in. */
export function combinationsOf(check: SpecNode): SpecNode[] {
  const each = check.get("each");
  if (each === undefined) return [check];
  const rows = each.isList ? each.items().map(rowOf) : productOf(each);
  if (rows.length === 0) each.fail('"each" is empty, so the check would try nothing.');
  return rows.map((row) => check.map((child) => (child === each ? child : fill(child, row))));
}

type Row = Map<string, SpecNode>;

function rowOf(row: SpecNode): Row {
  return row.isScalar || row.isList
    ? row.fail('a row of "each" should name its values, as in { n: 1 }.')
    : row.children;
}

function productOf(each: SpecNode): Row[] {
  let rows: Row[] = [new Map()];
  for (const [name, values] of rowOf(each)) {
    if (rows.length * values.items().length > MAX_COMBINATIONS)
      each.fail(`"each" has more than ${MAX_COMBINATIONS} combinations.`);
    rows = rows.flatMap((row) => values.items().map((value) => new Map([...row, [name, value]])));
  }
  return rows;
}

function fill(node: SpecNode, row: Row): SpecNode {
  if (typeof node.value !== "string") return node.map((child) => fill(child, row));
  const whole = node.value.startsWith("$") ? row.get(node.value.slice(1)) : undefined;
  const asText = (value: SpecNode): string => (value.isScalar ? value.text : JSON.stringify(value.value));
  const text = node.value.replace(/\$([A-Za-z]\w*)/g, (variable, name: string) => {
    const value = row.get(name);
    return value === undefined ? variable : asText(value);
  });
  return whole ?? SpecNode.scalar(text, node.origin);
}
