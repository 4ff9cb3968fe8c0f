import { identifier, integer, nonEmptyList } from "../../../model/spec-schema.ts";
import { count, listOf } from "../../../model/text.ts";
import { defineRule, flagRule } from "./rule.ts";
import { PARAMETERS, showParameters, takes } from "./signature.ts";

/** Rules about how a class or an enum is declared. */
export const TYPE_RULES = {
  abstract: flagRule(
    "Whether the class or method is abstract.",
    ["class", "method"],
    "abstract",
    ({ method, type }) => (method ?? type)?.abstract,
  ),
  extends: defineRule({
    schema: identifier("A superclass."),
    subjects: ["class"],
    judge: (wanted, { type }) =>
      type?.extends.includes(wanted) ? undefined : { should: `extend ${wanted}, but it doesn't` },
  }),
  implements: defineRule({
    schema: identifier("An interface."),
    subjects: ["class", "enum"],
    judge: (wanted, { type }) =>
      type?.implements.includes(wanted) ? undefined : { should: `implement ${wanted}, but it doesn't say so` },
  }),
  members: defineRule({
    schema: nonEmptyList("The enum's members, in order.", identifier("A member.")),
    subjects: ["enum"],
    judge(wanted, { type }) {
      const [expected, actual] = [wanted.join(", "), type?.members.join(", ")];
      if (expected === actual) return undefined;
      return { should: `have the members ${expected}, in that order, but it has ${actual || "none"}` };
    },
  }),
  attributes: defineRule({
    schema: integer("How many attributes the class declares, static constants apart."),
    subjects: ["class", "enum"],
    judge(wanted, { type }) {
      const names = type?.attributes.map(({ name }) => name) ?? [];
      if (names.length === wanted) return undefined;
      const actual = names.length === 0 ? "none" : `${names.length}: ${listOf(names)}`;
      return { should: `have ${count(wanted, "attribute")}, but it has ${actual}` };
    },
  }),
  constructors: defineRule({
    schema: nonEmptyList("Ways in which the class can be constructed.", PARAMETERS),
    subjects: ["class"],
    judge(wanted, { routines }) {
      const usable = routines.filter(({ kind, visibility }) => kind === "constructor" && visibility !== "private");
      const lacking = wanted.find((parameters) => !usable.some((routine) => takes(routine, parameters)));
      if (lacking === undefined) return undefined;
      return {
        should: `have a constructor that takes ${showParameters(lacking)}, but it has none that others can call`,
      };
    },
  }),
};
