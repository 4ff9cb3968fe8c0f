import type { LanguageVariant } from "../../model/lab.ts";
import { failed, type ValidationResult } from "./result.ts";

/** A pattern that holds for all of these is taken to hold for anything. */
const UNRELATED_TEXTS = ["", "?", "lorem ipsum\n42"];

/** Checks that are well formed, but can't fail. The spec's reader has already refused malformed ones. */
export function findSpecProblems({ checks }: LanguageVariant): ValidationResult[] {
  return checks.flatMap(({ id, needs }) =>
    needs.patterns
      .filter((pattern) => UNRELATED_TEXTS.every((text) => new RegExp(pattern, "m").test(text)))
      .map((pattern) => failed(`The pattern /${pattern}/ of ${id} matches any text, so it asserts nothing.`)),
  );
}
