import { reachableUses } from "./reach.ts";
import { CODE, type Rule } from "./rule.ts";

export const creates: Rule<string> = {
  subjects: CODE,
  judge: (wanted, { routines, outline }) =>
    reachableUses(routines, outline).some(({ kind, owner }) => kind === "create" && owner === wanted)
      ? undefined
      : { should: `create an object of ${wanted}, but it doesn't` },
};
