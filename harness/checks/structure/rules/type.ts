import type { Rule } from "./rule.ts";
import { isSameType } from "./signature.ts";

export const type: Rule<string> = {
  subjects: ["method", "attribute"],
  judge(wanted, { method, attribute }) {
    const actual = method?.returns ?? attribute?.type ?? "";
    return isSameType(wanted, actual)
      ? undefined
      : { should: `${method ? "return" : "have"} the type ${wanted}, not ${actual}` };
  },
};
