import { isUseOf, reachableUses } from "./reach.ts";
import { CODE, type Rule } from "./rule.ts";

export const calls: Rule<string> = {
  subjects: CODE,
  judge(wanted, { routines, outline }) {
    // What a class calls on itself doesn't make the subject its client.
    const uses = reachableUses(routines, outline, wanted);
    if (uses.some((use) => use.kind === "call" && isUseOf(use, wanted))) return undefined;
    return {
      should: `call ${outline.types.some(({ name }) => name === wanted) ? "a method of " : ""}${wanted}, but it doesn't`,
    };
  },
};
