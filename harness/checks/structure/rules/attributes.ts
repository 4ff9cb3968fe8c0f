import { count, listOf } from "../../../model/text.ts";
import type { Rule } from "./rule.ts";

export const attributes: Rule<number> = {
  subjects: ["class", "enum"],
  judge(wanted, { type }) {
    const names = type?.attributes.map(({ name }) => name) ?? [];
    const actual = names.length === 0 ? "none" : `${names.length}: ${listOf(names)}`;
    return names.length === wanted ? undefined : { should: `have ${count(wanted, "attribute")}, but it has ${actual}` };
  },
};
