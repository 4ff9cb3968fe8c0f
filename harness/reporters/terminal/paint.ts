import type { Colors } from "picocolors/types.js";
import type { Status } from "../../model/verdict.ts";

export type Paint = Colors;

const MARKS: Record<Status, [string, "green" | "red" | "yellow" | "magenta"]> = {
  passed: ["✓", "green"],
  failed: ["✗", "red"],
  blocked: ["–", "red"],
  review: ["?", "yellow"],
  error: ["!", "magenta"],
};

export function markOf(status: Status, paint: Paint): string {
  const [mark, colour] = MARKS[status];
  return paint[colour](mark);
}

export function indent(text: string, spaces: number): string {
  return text.replace(/^(?=.)/gm, " ".repeat(spaces));
}
