import { MAX_VALUE_CHARACTERS, MAX_VALUE_ITEMS } from "../../model/protocol.ts";
import type { Value } from "../../model/value.ts";
import { clip } from "../shared/quote.ts";
import { namedIn } from "./graph.ts";

export const WIDTH = 100;

export const TOO_LARGE = `a value too large to compare (over ${MAX_VALUE_ITEMS / 1e6} million items or ${MAX_VALUE_CHARACTERS / 1e6} MB)`;

/** The start of a value. Each level of it adds a character, so the width bounds the depth too. */
export function showValue(root: Value): string {
  let text = "";
  const writeAll = <Held>(open: string, all: Held[], close: string, writeOne: (one: Held) => void): void => {
    text += open;
    for (const [index, one] of all.entries()) {
      if (text.length > WIDTH) return;
      if (index > 0) text += ", ";
      writeOne(one);
    }
    text += close;
  };
  const writeMember = ([name, held]: [string, Value]): void => {
    text += `${name}: `;
    write(held);
  };
  const write = (value: Value): void => {
    if (value.kind === "list") writeAll("[", value.items, "]", write);
    else if (value.kind === "set") writeAll("{", value.items, "}", write);
    else if (value.kind === "optional" && value.item.kind !== "null") writeAll("Optional[", [value.item], "]", write);
    else if (value.kind === "map") {
      writeAll("{", value.entries, "}", ([key, held]) => {
        write(key);
        writeMember(["", held]);
      });
    } else if (value.kind === "record" || (value.kind === "object" && namedIn(value).length > 0)) {
      writeAll(value.type === undefined ? "{" : `${value.type} {`, namedIn(value), "}", writeMember);
    } else text += showFlat(value);
  };
  write(root);
  return clip(text, WIDTH);
}

function showFlat(value: Value): string {
  switch (value.kind) {
    case "boolean":
      return String(value.value);
    case "text":
      return JSON.stringify(value.value.slice(0, WIDTH));
    case "number":
      return value.text;
    case "enum":
      return `${value.type}.${value.name}`;
    case "optional":
      return "Optional.empty";
    case "object":
      return value.text === undefined ? `an object of ${value.type}` : `${value.type}(${value.text})`;
    case "threw":
      return `unreadable (it threw ${value.type})`;
    case "cutShort":
      return TOO_LARGE;
    default:
      return value.kind;
  }
}
