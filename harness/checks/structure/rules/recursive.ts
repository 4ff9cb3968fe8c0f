import { reachableUses } from "./reach.ts";
import { flagRule, type Rule } from "./rule.ts";

export const recursive: Rule<boolean> = flagRule(["method"], "recursive", ({ method, routines, outline }) =>
  reachableUses(routines, outline).some(({ target }) => target === method?.id),
);
