import { type Static, Type } from "@sinclair/typebox";
import type { Routine } from "../../../model/outline.ts";
import { either, list, text } from "../../../model/spec-schema.ts";
import { count } from "../../../model/text.ts";

export const PARAMETERS = either(Type.Integer(), list("How many parameters, or their types.", text("A type.")));

type Parameters = Static<typeof PARAMETERS>;

export function isSameType(wanted: string, actual: string): boolean {
  const plain = (type: string): string => type.replace(/\s/g, "").replace(/^Array<(\w+)>$/, "$1[]");
  return plain(wanted) === plain(actual);
}

/** Whether it can be called with these parameters, leaving optional ones out. */
export function takes({ parameters }: Routine, wanted: Parameters): boolean {
  const length = typeof wanted === "number" ? wanted : wanted.length;
  const fits =
    typeof wanted === "number" || wanted.every((type, index) => accepts(parameters[index]?.type ?? "", type));
  return fits && length <= parameters.length && parameters.slice(length).every(({ optional }) => optional);
}

export function showParameters(parameters: Parameters): string {
  if (typeof parameters === "number") return count(parameters, "parameter");
  return parameters.length === 0 ? "no parameters" : `(${parameters.join(", ")})`;
}

/** Java's `List<? extends Die>` takes whatever a `List<Die>` does. */
function accepts(actual: string, wanted: string): boolean {
  return isSameType(wanted, actual) || isSameType(wanted, actual.replace(/\?\s*extends\s/g, ""));
}
