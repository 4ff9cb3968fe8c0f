import type { Run } from "../model/run.ts";
import { hashOf } from "./hash.ts";

/** Version 1 hashed the JSON of the runs as it came. These were its fields, in the order that they had. */
const VERSION_1_FIELDS = [
  ...["task", "input", "afterInput", "launch", "script", "draws", "rest", "point", "seed", "sides"],
  ...["kind", "actions", "target", "name", "index", "callee", "value", "enumType", "type", "args", "text", "items"],
];

/** The key under which this version of a frozen answers file keeps the reference's answers to some runs. */
export function answerKey(runs: Run[], version: number): string {
  return hashOf(runs, version === 1 ? VERSION_1_FIELDS : withSortedKeys);
}

/** With sorted keys, neither the order of fields nor a new field that a run doesn't use can change its key. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
