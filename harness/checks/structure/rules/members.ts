import type { Rule } from "./rule.ts";

export const members: Rule<string[]> = {
  subjects: ["enum"],
  judge(wanted, { type }) {
    const [expected, actual] = [wanted.join(", "), type?.members.join(", ")];
    return expected === actual
      ? undefined
      : { should: `have the members ${expected}, in that order, but it has ${actual || "none"}` };
  },
};
