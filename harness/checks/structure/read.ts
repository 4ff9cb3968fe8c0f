import { mapping, type NodeOf, type NodeWith, oneOrMore, optional } from "../../model/spec-schema.ts";
import { listOf } from "../../model/text.ts";
import { readPattern } from "../shared/keys.ts";
import { RULES, type RuleKey } from "./rules/index.ts";
import { SUBJECT_KEYS, subjectKindOf } from "./subject.ts";

const RULE_KEYS = Object.fromEntries(Object.entries(RULES).map(([key, { schema }]) => [key, schema])) as {
  [Key in RuleKey]: (typeof RULES)[Key]["schema"];
};

const REQUIREMENT = mapping(
  "A subject, and the rules that it must meet.",
  optional({ ...SUBJECT_KEYS, ...RULE_KEYS }),
  "rule",
);

export const KEYS = { structure: oneOrMore(REQUIREMENT) };

/** A subject, which is all the student's code where none is named, and the rules that it must meet. */
export type StructureRequirement = NodeOf<typeof REQUIREMENT>["value"];

export interface StructureCase {
  requirements: StructureRequirement[];
}

export function readStructure(check: NodeWith<typeof KEYS>): StructureCase {
  return { requirements: check.need("structure").items().map(readRequirement) };
}

function readRequirement(node: NodeOf<typeof REQUIREMENT>): StructureRequirement {
  if (node.children.size === 0) node.fail("this asserts nothing. Name a class, or give a rule.");
  for (const subjects of [node.has("file", "class", "interface", "enum"), node.has("method", "attribute")]) {
    if (subjects.length > 1)
      node.fail(`a rule has one subject, but this names ${listOf(subjects)}. Make "structure" a list.`);
  }
  if (node.has("attribute", "class", "enum").join() === "attribute")
    node.fail('name the "class" that has this attribute.');
  for (const item of node.get("header")?.items() ?? []) readPattern(item.need("pattern"));
  for (const [key, { subjects }] of Object.entries(RULES)) {
    if (subjects.includes(subjectKindOf(node.value))) continue;
    const allowed = subjects.filter((kind) => kind !== "submission").map((kind) => `"${kind}"`);
    node.children.get(key)?.fail(`"${key}" is a rule for ${listOf(allowed, "or")}.`);
  }
  return node.value;
}
