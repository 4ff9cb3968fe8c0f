import { isUseOf, reachableUses } from "./reach.ts";
import { CODE, type Rule } from "./rule.ts";

export const bans: Rule<string[]> = {
  subjects: CODE,
  judge(banned, { routines, outline }) {
    for (const use of reachableUses(routines, outline)) {
      const name = banned.find((candidate) => isUseOf(use, candidate));
      if (name !== undefined)
        return { should: `not use ${name}, but it does`, place: { file: use.file, line: use.line } };
    }
    return undefined;
  },
};
