import type { Visibility } from "../../../model/outline.ts";
import type { Rule } from "./rule.ts";

const show = (visibility: Visibility): string => (visibility === "package" ? "package-private" : visibility);

export const visibility: Rule<Visibility> = {
  subjects: ["method", "attribute", "class"],
  judge(wanted, { method, attribute, type }) {
    const member = method ?? attribute;
    if (member !== undefined) {
      return member.visibility === wanted
        ? undefined
        : { should: `be ${show(wanted)}, but it is ${show(member.visibility)}` };
    }
    const odd = type?.attributes.find((candidate) => candidate.visibility !== wanted);
    if (type === undefined || odd === undefined) return undefined;
    return {
      should: `have only ${show(wanted)} attributes, but ${odd.name} is ${show(odd.visibility)}`,
      place: { file: type.file, line: odd.line },
    };
  },
};
