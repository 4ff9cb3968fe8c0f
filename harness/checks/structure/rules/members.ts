import type { Visibility } from "../../../model/outline.ts";
import { choice, text } from "../../../model/spec-schema.ts";
import { defineRule, flagRule } from "./rule.ts";
import { isSameType, PARAMETERS, showParameters, takes } from "./signature.ts";

/** Rules about how a method or an attribute is declared. */
export const MEMBER_RULES = {
  parameters: defineRule({
    schema: PARAMETERS,
    subjects: ["method"],
    judge(wanted, { method }) {
      if (method === undefined || takes(method, wanted)) return undefined;
      const actual = showParameters(method.parameters.map(({ type }) => type));
      return { should: `take ${showParameters(wanted)}, but it takes ${actual}` };
    },
  }),
  visibility: defineRule({
    schema: choice("Of the method or attribute. For a class: of all its attributes.", [
      "public",
      "protected",
      "package",
      "private",
    ]),
    subjects: ["method", "attribute", "class"],
    judge(wanted, { method, attribute, type }) {
      const member = method ?? attribute;
      if (member !== undefined) {
        if (member.visibility === wanted) return undefined;
        return { should: `be ${show(wanted)}, but it is ${show(member.visibility)}` };
      }
      const odd = type?.attributes.find((candidate) => candidate.visibility !== wanted);
      if (type === undefined || odd === undefined) return undefined;
      return {
        should: `have only ${show(wanted)} attributes, but ${odd.name} is ${show(odd.visibility)}`,
        place: { file: type.file, line: odd.line },
      };
    },
  }),
  static: flagRule(
    "Whether the method or attribute is static.",
    ["method", "attribute"],
    "static",
    ({ method, attribute }) => (method ?? attribute)?.static,
  ),
  type: defineRule({
    schema: text("The attribute's type, or the method's return type."),
    subjects: ["method", "attribute"],
    judge(wanted, { method, attribute }) {
      const actual = method?.returns ?? attribute?.type ?? "";
      if (isSameType(wanted, actual)) return undefined;
      return { should: `${method ? "return" : "have"} the type ${wanted}, not ${actual}` };
    },
  }),
  overrides: flagRule(
    "Whether the method overrides an inherited one.",
    ["method"],
    "an override of an inherited method, with the same parameters",
    ({ method }) => method?.overrides,
  ),
};

function show(visibility: Visibility): string {
  return visibility === "package" ? "package-private" : visibility;
}
