import { flagRule, type Rule } from "./rule.ts";

export const isStatic: Rule<boolean> = flagRule(
  ["method", "attribute"],
  "static",
  ({ method, attribute }) => (method ?? attribute)?.static,
);
