import type { Rule } from "./rule.ts";

export const implementsInterface: Rule<string> = {
  subjects: ["class", "enum"],
  judge: (wanted, { type }) =>
    type?.implements.includes(wanted) ? undefined : { should: `implement ${wanted}, but it doesn't say so` },
};
