import { RULES } from "../checks/rules/index.ts";
import { subjectKindOf } from "../checks/subject.ts";
import type { Demand, StructureTest } from "../model/check.ts";
import { listOf } from "../model/text.ts";
import type { Entry } from "./entry.ts";
import { readPattern } from "./read-program.ts";

export function readStructure(check: Entry): StructureTest {
  return { kind: "structure", demands: check.need("structure").items.map(readDemand) };
}

function readDemand(entry: Entry): Demand {
  if (entry.children.size === 0) entry.fail("this asserts nothing. Name a class, or give a rule.");
  for (const rivals of [entry.has("file", "class", "interface", "enum"), entry.has("method", "attribute")]) {
    if (rivals.length > 1)
      entry.fail(`a rule has one subject, but this names ${listOf(rivals)}. Make "structure" a list.`);
  }
  if (entry.has("attribute", "class", "enum").join() === "attribute")
    entry.fail('name the "class" that has this attribute.');
  const demand: Demand = {
    ...(entry.value as Demand),
    bans: entry.get("bans")?.items.map(({ text }) => text),
    header: entry
      .get("header")
      ?.items.map((item) => ({ says: item.need("says").text, pattern: readPattern(item.need("pattern")) })),
  };
  for (const [key, { subjects }] of Object.entries(RULES)) {
    if (!subjects.includes(subjectKindOf(demand))) {
      entry.get(key)?.fail(
        `"${key}" is a rule for ${listOf(
          subjects.filter((kind) => kind !== "submission").map((kind) => `"${kind}"`),
          "or",
        )}.`,
      );
    }
  }
  return demand;
}
