import { flagRule, type Rule } from "./rule.ts";

export const overrides: Rule<boolean> = flagRule(
  ["method"],
  "an override of an inherited method, with the same parameters",
  ({ method }) => method?.overrides,
);
