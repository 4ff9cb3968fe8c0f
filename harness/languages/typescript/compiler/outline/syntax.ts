import { ts } from "@ts-morph/common";
import type { Visibility } from "../../../../model/outline.ts";

export type Lambda = ts.ArrowFunction | ts.FunctionExpression;

/** A node and all below it, in source order, less whatever `skips` and all below that. */
export function descendantsOf(root: ts.Node, skips: (node: ts.Node) => boolean = () => false): ts.Node[] {
  const nodes: ts.Node[] = [];
  const visit = (node: ts.Node): void => {
    if (node !== root && skips(node)) return;
    nodes.push(node);
    ts.forEachChild(node, visit);
  };
  visit(root);
  return nodes;
}

const searched = new WeakMap<ts.SourceFile, (ts.BinaryExpression | ts.CallExpression)[]>();

/** The assignments and calls in a node's file, found once, since every variable that is traced needs them. */
export function handoversNear(node: ts.Node): (ts.BinaryExpression | ts.CallExpression)[] {
  const tree = node.getSourceFile();
  const isHandover = (inner: ts.Node): inner is ts.BinaryExpression | ts.CallExpression =>
    ts.isCallExpression(inner) ||
    (ts.isBinaryExpression(inner) && inner.operatorToken.kind === ts.SyntaxKind.EqualsToken);
  const found = searched.get(tree) ?? descendantsOf(tree).filter(isHandover);
  searched.set(tree, found);
  return found;
}

/** An expression without its brackets and assertions. */
export function bare(node: ts.Node): ts.Node {
  const wraps =
    ts.isParenthesizedExpression(node) ||
    ts.isAssertionExpression(node) ||
    ts.isNonNullExpression(node) ||
    ts.isSatisfiesExpression(node) ||
    ts.isAwaitExpression(node);
  return wraps ? bare(node.expression) : node;
}

/** The function that a variable or property is declared to be: `const f = () => 1`. */
export function lambdaOf(node: ts.Node): Lambda | undefined {
  const holds = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isPropertyAssignment(node);
  const value = holds && node.initializer !== undefined ? bare(node.initializer) : undefined;
  return value !== undefined && (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) ? value : undefined;
}

/** A declaration's own name, without `#`. A class or function with none takes its variable's. */
export function nameOf(node: ts.Node): string {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  if (name === undefined) return "default";
  return (ts.isStringLiteralLike(name) ? name.text : name.getText()).replace(/^#/, "");
}

export function has(node: ts.Node, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node as ts.Declaration) & flag) !== 0;
}

export function visibilityOf(node: ts.Node): Visibility {
  const name = ts.getNameOfDeclaration(node as ts.Declaration);
  if (has(node, ts.ModifierFlags.Private) || (name !== undefined && ts.isPrivateIdentifier(name))) return "private";
  return has(node, ts.ModifierFlags.Protected) ? "protected" : "public";
}

export function lineOf(node: ts.Node, position: number = node.getStart()): number {
  return node.getSourceFile().getLineAndCharacterOfPosition(position).line + 1;
}

/** The id of the routine that a node declares. A class has two: its initialisers and its constructor. */
export function idOf(node: ts.Node, part = ""): string {
  return `${node.getSourceFile().fileName.replace(/.*\//, "")}:${node.kind}:${node.pos}${part}`;
}
