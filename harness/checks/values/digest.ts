import { createHash } from "node:crypto";
import type { Value } from "../../model/value.ts";
import { thrownAnswer } from "../shared/answers.ts";
import { comparedFormOf, comparedNumberOf } from "../shared/compare-text.ts";
import type { Comparison } from "../shared/keys.ts";
import { namedIn } from "./graph.ts";
import { textOf } from "./leaves.ts";

const MAX_DEPTH = 500;

/**
 * A text that two values share if they have the same content, in either language. It is `undefined` for a value that
 * was cut short or is too deep.
 */
export function digestOf(root: Value, comparison: Comparison): string | undefined {
  const known = new Map<Value, string>();
  let isWhole = true;
  const digest = (value: Value, depth: number): string => {
    isWhole &&= value.kind !== "cutShort" && depth <= MAX_DEPTH;
    if (!isWhole) return "";
    if (value.kind === "optional") return digest(value.item, depth + 1);
    const earlier = known.get(value);
    if (earlier !== undefined) return earlier;
    known.set(value, "cycle");
    const json = JSON.stringify(contentOf(value, (held) => digest(held, depth + 1), comparison));
    const text = json.length < 64 ? json : createHash("sha256").update(json).digest("base64");
    known.set(value, text);
    return text;
  };
  const text = digest(root, 0);
  return isWhole ? text : undefined;
}

function contentOf(value: Value, digest: (held: Value) => string, comparison: Comparison): unknown {
  const text = value.kind === "enum" ? value.name : textOf(value);
  if (text !== undefined) return ["text", comparedFormOf(text, { ...comparison, exact: true })];
  switch (value.kind) {
    case "boolean":
      return value.value;
    case "number":
      return comparedNumberOf(value.text, comparison);
    case "threw":
      return thrownAnswer({ types: [value.type] });
    case "list":
      return ["list", value.items.map(digest)];
    case "set":
      return ["set", value.items.map(digest).sort()];
    case "map":
      return ["map", value.entries.map((entry) => entry.map(digest)).sort()];
    case "record":
    case "object": {
      const members = namedIn(value).map(([name, held]) => [{ kind: "text", value: plainName(name) } as const, held]);
      if (value.kind === "object" && members.length === 0) return [value.type, value.text];
      return ["map", members.map((member) => member.map(digest)).sort()];
    }
    default:
      return null;
  }
}

/** `getCount()`, `count()` and `count` are one member. */
function plainName(name: string): string {
  return name.replace(/^(?:get|is)(\p{Lu})(?=.*\(\)$)/u, (_, first: string) => first.toLowerCase()).replace("()", "");
}
