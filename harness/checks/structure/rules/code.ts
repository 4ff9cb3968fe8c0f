import { identifier, oneOrMore, text } from "../../../model/spec-schema.ts";
import type { SubjectKind } from "../subject.ts";
import { isUseOf, reachableUses } from "./call-graph.ts";
import { defineRule, flagRule } from "./rule.ts";

const CODE: SubjectKind[] = ["submission", "file", "class", "enum", "method"];

/** Rules about what code does, itself or through the student's other routines. */
export const CODE_RULES = {
  recursive: flagRule(
    "Whether the method calls itself, directly or through others.",
    ["method"],
    "recursive",
    ({ method, routines, outline }) => reachableUses(routines, outline).some(({ target }) => target === method?.id),
  ),
  loopsOver: defineRule({
    schema: identifier("An enum whose members it loops over."),
    subjects: CODE,
    judge: (wanted, { routines, outline }) =>
      reachableUses(routines, outline).some(({ kind, owner }) => kind === "loop" && owner === wanted)
        ? undefined
        : { should: `loop over the values of ${wanted}, but it doesn't` },
  }),
  creates: defineRule({
    schema: identifier("A class that it creates."),
    subjects: CODE,
    judge: (wanted, { routines, outline }) =>
      reachableUses(routines, outline).some(({ kind, owner }) => kind === "create" && owner === wanted)
        ? undefined
        : { should: `create an object of ${wanted}, but it doesn't` },
  }),
  calls: defineRule({
    schema: text("A class whose methods it calls, or one method as Class.method."),
    subjects: CODE,
    judge(wanted, { routines, outline }) {
      // What a class calls on itself doesn't make the subject its client.
      const uses = reachableUses(routines, outline, wanted);
      if (uses.some((use) => use.kind === "call" && isUseOf(use, wanted))) return undefined;
      const isClass = outline.types.some(({ name }) => name === wanted);
      return { should: `call ${isClass ? "a method of " : ""}${wanted}, but it doesn't` };
    },
  }),
  bans: defineRule({
    schema: oneOrMore(text("A class or module that it must not use, or one method as Class.method.")),
    subjects: CODE,
    judge(banned, { routines, outline }) {
      for (const use of reachableUses(routines, outline)) {
        const name = [banned].flat().find((candidate) => isUseOf(use, candidate));
        if (name !== undefined)
          return { should: `not use ${name}, but it does`, place: { file: use.file, line: use.line } };
      }
      return undefined;
    },
  }),
};
