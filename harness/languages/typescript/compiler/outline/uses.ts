import { Node, type SourceFile } from "ts-morph";
import type { Link, Use } from "../../../../model/outline.ts";
import { calleeAt, constructorOf, isCalled } from "./calls.ts";
import { type ClassNode, idOf, isLibrary, isType } from "./declarations.ts";
import { type Dispatch, ITERATOR } from "./dispatch.ts";
import { enumLoopedBy } from "./enum-loops.ts";
import { namesOfClass, namesOfMember } from "./names.ts";
import { ownerOf } from "./owners.ts";
import { symbolOf } from "./symbols.ts";
import { descendantsOf, lineOf, memberAccessOf } from "./syntax.ts";

type Found = Omit<Use, "line"> | undefined;

/** Each finds one kind of use at a node. To add a kind of use, add its finder here. */
const FINDERS: ((node: Node, dispatch: Dispatch) => Found)[] = [
  enumLoopAt,
  statementAt,
  creationAt,
  callAt,
  implicitCallAt,
];

/** What the code under `root` calls, creates and loops over, apart from the subtrees that `skips` accepts. */
export function usesIn(root: Node, skips: (node: Node) => boolean, dispatch: Dispatch): Use[] {
  const uses: Use[] = [];
  for (const node of descendantsOf(
    root,
    (inner) => skips(inner) || Node.isTypeNode(inner) || Node.isImportClause(inner),
  )) {
    for (const find of FINDERS) {
      const use = find(node, dispatch);
      if (use !== undefined) uses.push({ ...use, line: lineOf(node) });
    }
  }
  return uses;
}

function enumLoopAt(node: Node): Found {
  const owner = enumLoopedBy(node);
  return owner === undefined ? undefined : { kind: "loop", owner, name: "" };
}

function statementAt(node: Node): Found {
  if (!Node.isIterationStatement(node)) return undefined;
  return { kind: Node.isWhileStatement(node) || Node.isDoStatement(node) ? "while" : "for", owner: "", name: "" };
}

function creationAt(node: Node): Found {
  if (!Node.isNewExpression(node)) return undefined;
  const type = node.getExpression();
  return { kind: "create", name: "", ...constructorOf(type), names: namesOfClass(type) };
}

function callAt(node: Node, dispatch: Dispatch): Found {
  const callee = calleeAt(node);
  if (callee !== undefined)
    return { kind: "call", ...callee, ...dispatch.targetsOf(node), names: namesOfMember(node, callee) };
  if (isCalled(node)) return { kind: "call", owner: "", name: "", ...dispatch.targetsOf(node) };
  const member = memberAccessOf(node);
  const field = member && symbolOf(node)?.getDeclarations()[0];
  if (member === undefined || field === undefined || !isLibrary(field)) return undefined;
  const read = { owner: ownerOf(field), name: member.name };
  return { kind: "read", ...read, names: namesOfMember(node, read) };
}

/** A call that the language makes unasked, such as `toString` for `"" + next`. */
function implicitCallAt(node: Node, dispatch: Dispatch): Found {
  const name = implicitMethodOf(node);
  if (name === undefined || Node.isLiteralExpression(node) || Node.isBinaryExpression(node)) return undefined;
  const targets = dispatch.implicitTargetsOf(node, name);
  if (targets.runs === undefined) return undefined;
  return { kind: "call", owner: "", name, ...targets, ...(Node.isThisExpression(node) && { on: "this" }) };
}

function implicitMethodOf(node: Node): string | undefined {
  const parent = node.getParent();
  if (Node.isSpreadElement(parent) || (Node.isForOfStatement(parent) && parent.getExpression() === node))
    return ITERATOR;
  if (Node.isYieldExpression(parent) && parent.isGenerator() && parent.getExpression() === node) return ITERATOR;
  const isShown =
    (Node.isTemplateSpan(parent) && parent.getExpression() === node) ||
    (Node.isBinaryExpression(parent) &&
      parent.getOperatorToken() !== node &&
      /^\+=?$/.test(parent.getOperatorToken().getText())) ||
    (Node.isCallExpression(parent) && !isCalled(node) && isStringFunction(parent.getExpression()));
  return isShown ? "toString" : undefined;
}

function isStringFunction(callee: Node): boolean {
  return Node.isIdentifier(callee) && callee.getText() === "String";
}

/** A class without a constructor runs its superclass's. */
export function implicitSuperOf(type: ClassNode): Use[] {
  const above = type.getExtends()?.getExpression();
  return above === undefined ? [] : [{ kind: "call", name: "super", ...constructorOf(above), line: lineOf(type) }];
}

/** The lambdas that calls were found to run, which may lead to more, and the links that stand for implementations. */
export function linksOf(dispatch: Dispatch, files: Map<SourceFile, string>): Link[] {
  const links: Link[] = [];
  for (const lambda of dispatch.lambdas) {
    const file = files.get(lambda.getSourceFile());
    if (file !== undefined) links.push({ id: idOf(lambda), file, uses: usesIn(lambda, isType, dispatch) });
  }
  for (const [id, runs] of dispatch.implementations)
    links.push({ id, file: "", uses: [{ kind: "call", owner: "", name: "", runs, line: 0 }] });
  return links;
}
