import { flagRule, type Rule } from "./rule.ts";

export const abstract: Rule<boolean> = flagRule(
  ["class", "method"],
  "abstract",
  ({ method, type }) => (method ?? type)?.abstract,
);
