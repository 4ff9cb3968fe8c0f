import { escapeControls } from "../../reporters/escape.ts";
import { indent, markOf, type Paint } from "../../reporters/terminal/paint.ts";
import type { ValidationResult } from "./result.ts";

/** One result of `validate`, as it is printed. */
export function resultText({ status, text, details = [], diff }: ValidationResult, paint: Paint): string {
  const signed = (sign: string, code: string): string[] =>
    code.split("\n").map((line) => `${sign} ${escapeControls(line)}`);
  const changes =
    diff === undefined ? [] : [...signed("-", diff.before).map(paint.red), ...signed("+", diff.after).map(paint.green)];
  const body = [escapeControls(text), ...changes, ...details.map(escapeControls)].join("\n");
  return `${status === "tally" ? " " : markOf(status, paint)} ${indent(body, 2).trimStart()}`;
}
