import type { Test } from "../../model/check.ts";
import type { LanguageVariant } from "../../model/lab.ts";
import { failed, type ValidationResult } from "./result.ts";

/** A pattern that holds for all of these is taken to hold for anything. */
const UNRELATED_TEXTS = ["", "?", "lorem ipsum\n42"];

/** Checks that are well formed, but can't fail. Slips of form never get this far: the spec's reader refuses them. */
export function findSpecProblems({ checks }: LanguageVariant): ValidationResult[] {
  return checks.flatMap(({ id, tests }) =>
    [...new Set(tests.flatMap(patternsOf))]
      .filter((pattern) => UNRELATED_TEXTS.every((text) => new RegExp(pattern, "m").test(text)))
      .map((pattern) => failed(`The pattern /${pattern}/ of ${id} matches any text, so it asserts nothing.`)),
  );
}

function patternsOf(test: Test): string[] {
  if (test.kind === "structure")
    return test.requirements.flatMap(({ header = [] }) => header.map(({ pattern }) => pattern));
  const outputs = test.kind === "program" ? [test] : test.kind === "dialogue" ? test.turns : [];
  return outputs.flatMap(({ output }) => (output?.kind === "pattern" ? output.pattern : []));
}
