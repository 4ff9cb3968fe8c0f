import type { Rule } from "./rule.ts";

export const extendsClass: Rule<string> = {
  subjects: ["class"],
  judge: (wanted, { type }) =>
    type?.extends.includes(wanted) ? undefined : { should: `extend ${wanted}, but it doesn't` },
};
