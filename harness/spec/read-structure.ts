import { RULES } from "../checks/structure/rules/index.ts";
import { subjectKindOf } from "../checks/structure/subject.ts";
import type { StructureRequirement, StructureTest } from "../model/check.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { listOf } from "../model/text.ts";
import { readPattern } from "./read-program.ts";

export function readStructure(check: SpecNode): StructureTest {
  return { kind: "structure", requirements: check.need("structure").items.map(readRequirement) };
}

function readRequirement(node: SpecNode): StructureRequirement {
  if (node.children.size === 0) node.fail("this asserts nothing. Name a class, or give a rule.");
  for (const rivals of [node.has("file", "class", "interface", "enum"), node.has("method", "attribute")]) {
    if (rivals.length > 1)
      node.fail(`a rule has one subject, but this names ${listOf(rivals)}. Make "structure" a list.`);
  }
  if (node.has("attribute", "class", "enum").join() === "attribute")
    node.fail('name the "class" that has this attribute.');
  const requirement: StructureRequirement = {
    ...(node.value as StructureRequirement),
    bans: node.get("bans")?.items.map(({ text }) => text),
    header: node
      .get("header")
      ?.items.map((item) => ({ says: item.need("says").text, pattern: readPattern(item.need("pattern")) })),
  };
  for (const [key, { subjects }] of Object.entries(RULES)) {
    if (!subjects.includes(subjectKindOf(requirement))) {
      node.get(key)?.fail(
        `"${key}" is a rule for ${listOf(
          subjects.filter((kind) => kind !== "submission").map((kind) => `"${kind}"`),
          "or",
        )}.`,
      );
    }
  }
  return requirement;
}
