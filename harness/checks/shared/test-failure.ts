import type { TestFailure } from "../../model/suite.ts";
import { clip } from "./quote.ts";

const MAX_MESSAGE = 600;

/** What a failed test said, with the expected and the actual value if its own message lacks them. */
export function showFailure(failure: TestFailure | undefined): string {
  if (failure === undefined) return "It did not run.";
  const { type, expected, actual } = failure;
  const message = clip(failure.message.trim(), MAX_MESSAGE);
  const said = type === undefined ? message : [type, message].filter(Boolean).join(": ");
  const isTold = [expected, actual].every(
    (value) => value === undefined || value.includes("\n") || message.includes(value.replace(/^class /, "")),
  );
  const values = isTold ? "" : ` Expected ${clip(expected ?? "")}, but got ${clip(actual ?? "")}.`;
  return `${said || "An assertion did not hold"}${/[.!?]$/.test(said) ? "" : "."}${values}`;
}
