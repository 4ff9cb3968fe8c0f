import { withoutPackage } from "../../../model/code-name.ts";
import { flag, identifier, oneOrMore, text } from "../../../model/spec-schema.ts";
import type { SubjectKind } from "../subject.ts";
import { CallGraph, type Reached } from "./call-graph.ts";
import { isUseOf, KEYWORDS } from "./names.ts";
import { defineRule, type Violation } from "./rule.ts";

const CODE: SubjectKind[] = ["submission", "file", "class", "enum", "method"];

/** Rules about what code does, itself or through the student's other routines. */
export const CODE_RULES = {
  recursive: defineRule({
    schema: flag("Whether the method calls itself, directly or through others."),
    subjects: ["method"],
    judge(wanted, { method, outline }) {
      if (method === undefined || new CallGraph(outline, { generous: wanted }).callsItself(method) === wanted) return;
      return { should: wanted ? "be recursive, but it isn't" : "not be recursive, but it is" };
    },
  }),
  loopsOver: defineRule({
    schema: identifier("An enum whose members it loops over."),
    subjects: CODE,
    judge(wanted, { routines, outline }) {
      const uses = new CallGraph(outline, { generous: true }).usesFrom(routines);
      if (uses.some(({ kind, owner }) => kind === "loop" && owner === wanted)) return undefined;
      return { should: `loop over the values of ${wanted}, but it doesn't` };
    },
  }),
  creates: defineRule({
    schema: text("A class that it creates, itself or as a subclass."),
    subjects: CODE,
    judge(wanted, { routines, outline }, meanings) {
      const uses = new CallGraph(outline).usesFrom(routines);
      if (uses.some((use) => use.kind === "create" && isUseOf(use, wanted, meanings))) return undefined;
      return { should: `create an object of ${wanted}, but it doesn't`, about: wanted };
    },
  }),
  calls: defineRule({
    schema: text("A class whose methods it calls, or one method as Class.method."),
    subjects: CODE,
    judge(wanted, { routines, outline }, meanings) {
      // What a class calls on itself doesn't make the subject its client.
      const uses = new CallGraph(outline, { closed: withoutPackage(wanted) }).usesFrom(routines);
      if (uses.some((use) => use.kind === "call" && isUseOf(use, wanted, meanings))) return undefined;
      const isClass = outline.types.some(({ name }) => name === wanted);
      return { should: `call ${isClass ? "a method of " : ""}${wanted}, but it doesn't`, about: wanted };
    },
  }),
  bans: defineRule({
    schema: oneOrMore(text("A package, module, class or Class.method, or one of loops, for, while and recursion.")),
    subjects: CODE,
    judge(banned, { routines, outline }, meanings) {
      const graph = new CallGraph(outline);
      const names = [banned].flat();
      for (const use of graph.usesFrom(routines)) {
        const name = names.find((one) => KEYWORDS.get(one)?.includes(use.kind) ?? isUseOf(use, one, meanings));
        if (name !== undefined) return violationOf(name === use.kind ? `a ${name} loop` : name, use);
      }
      const recursion = names.includes("recursion") ? graph.findRecursion(routines) : undefined;
      return recursion && violationOf("recursion", recursion);
    },
  }),
};

function violationOf(what: string, { file, line }: Reached): Violation {
  return { should: `not use ${what}, but it does`, place: { file, line } };
}
