import { reachableUses } from "./reach.ts";
import { CODE, type Rule } from "./rule.ts";

export const loopsOver: Rule<string> = {
  subjects: CODE,
  judge: (wanted, { routines, outline }) =>
    reachableUses(routines, outline).some(({ kind, owner }) => kind === "loop" && owner === wanted)
      ? undefined
      : { should: `loop over the values of ${wanted}, but it doesn't` },
};
