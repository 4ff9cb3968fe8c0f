import { readSteps } from "../checks/steps/read.ts";
import type { Check, Test } from "../model/check.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { listOf } from "../model/text.ts";
import { conform } from "./conform.ts";
import { combinationsOf } from "./expand.ts";
import { pathOf, readText } from "./files.ts";
import { readChance, readComparison, readDialogue, readFreeDialogue, readInput, readProgram } from "./read-program.ts";
import { readStructure } from "./read-structure.ts";
import { CHECK } from "./schema.ts";

interface Kind {
  /** The key that makes a check one of this kind. The first kind that matches counts. */
  key: string;
  takes: string[];
  read: (check: SpecNode, folder: string) => Test;
}

const COMMON = ["id", "name", "part", "points", "hint", "hidden", "gate", "extraCredit", "each"];
const COMPARING = ["dice", "trials", "exact", "ignore", "within"];

const KINDS: Kind[] = [
  {
    key: "steps",
    takes: ["input", ...COMPARING],
    read: (check) => ({
      kind: "calls",
      steps: readSteps(check.need("steps")),
      input: readInput(check),
      comparison: readComparison(check),
      ...readChance(check),
    }),
  },
  { key: "random", takes: ["run", "args", "dialogue"], read: readFreeDialogue },
  { key: "dialogue", takes: ["run", "args", ...COMPARING], read: readDialogue },
  {
    key: "run",
    takes: ["args", "input", "prints", "matches", "matchesReference", "exitCode", ...COMPARING],
    read: readProgram,
  },
  { key: "structure", takes: [], read: readStructure },
  {
    key: "style",
    takes: ["lineLength", "docComments"],
    read: (check, folder) => {
      const path = pathOf(check.need("style"), folder, "file");
      return {
        kind: "style",
        config: { path, text: readText(path) },
        lineLength: check.read("lineLength"),
        docComments: check.read("docComments"),
      };
    },
  },
  { key: "compiles", takes: [], read: () => ({ kind: "compiles" }) },
  { key: "manual", takes: [], read: (check) => ({ kind: "manual", guidance: check.need("manual").text }) },
];

/** `folder` is the spec's own, which its paths start from. */
export function readCheck(node: SpecNode, folder: string): Check {
  const tests = combinationsOf(node).map((combination) => readTest(combination, folder)) as Check["tests"];
  const [gate, extraCredit, hidden] = ["gate", "extraCredit", "hidden"].map((key) => node.read(key) === true) as [
    boolean,
    boolean,
    boolean,
  ];
  const points = gate ? (node.read<number>("points") ?? 0) : (node.need("points").value as number);
  if (Number(points.toFixed(2)) !== points) node.need("points").fail("points can have two decimals at most.");
  if (gate && extraCredit) node.need("gate").fail("extra credit can't be a gate.");
  const [id, name] = [node.need("id").text, node.need("name").text];
  return {
    id,
    name,
    part: node.get("part")?.text,
    hint: node.get("hint")?.text,
    points,
    extraCredit,
    gate,
    hidden,
    tests,
  };
}

function readTest(check: SpecNode, folder: string): Test {
  conform(check, CHECK);
  const kind =
    KINDS.find(({ key }) => check.children.has(key)) ??
    check.fail(
      `this check asserts nothing. Add ${listOf(["steps", "run", "structure", "style", "compiles", "manual"], "or")}.`,
    );
  for (const [key, child] of check.children) {
    if (![kind.key, ...kind.takes, ...COMMON].includes(key))
      child.fail(`"${key}" doesn't go with "${kind.key}". Is it indented as you meant?`);
  }
  return kind.read(check, folder);
}
