import { Node } from "ts-morph";
import type { Use } from "../../../../model/outline.ts";
import { calleeAt, constructorOf } from "./calls.ts";
import { enumLoopedBy } from "./enum-loops.ts";
import { descendantsOf, lineOf } from "./syntax.ts";

type Found = Omit<Use, "line"> | undefined;

/** Each finds one kind of use at a node. To add a kind of use, add its finder here. */
const FINDERS: ((node: Node) => Found)[] = [enumLoopAt, creationAt, callAt];

/** What the code under `root` calls, creates and loops over, apart from the subtrees that `skips` accepts. */
export function usesIn(root: Node, skips: (node: Node) => boolean): Use[] {
  const uses: Use[] = [];
  for (const node of descendantsOf(
    root,
    (inner) => skips(inner) || Node.isTypeNode(inner) || Node.isImportClause(inner),
  )) {
    for (const find of FINDERS) {
      const use = find(node);
      if (use !== undefined) uses.push({ ...use, line: lineOf(node) });
    }
  }
  return uses;
}

function enumLoopAt(node: Node): Found {
  const owner = enumLoopedBy(node);
  return owner === undefined ? undefined : { kind: "loop", owner, name: "" };
}

function creationAt(node: Node): Found {
  return Node.isNewExpression(node) ? { kind: "create", name: "", ...constructorOf(node.getExpression()) } : undefined;
}

function callAt(node: Node): Found {
  const callee = calleeAt(node);
  return callee && { kind: "call", ...callee };
}
