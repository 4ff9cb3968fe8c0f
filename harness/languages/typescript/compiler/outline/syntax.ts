import { Node, type NoSubstitutionTemplateLiteral, type StringLiteral } from "ts-morph";

export interface MemberAccess {
  receiver: Node;
  /** The member's name, without `#`. */
  name: string;
}

/** A node and its descendants in source order. A descendant that `skips` accepts is left out with its subtree. */
export function descendantsOf(root: Node, skips: (node: Node) => boolean = () => false): Node[] {
  const nodes: Node[] = [];
  const pending = [root];
  for (let node = pending.pop(); node !== undefined; node = pending.pop()) {
    nodes.push(node);
    for (const child of node.forEachChildAsArray().reverse()) if (!skips(child)) pending.push(child);
  }
  return nodes;
}

/** An expression without the parentheses, type assertions and `await` around it. */
export function unwrap(node: Node): Node {
  const isWrapper =
    Node.isParenthesizedExpression(node) ||
    Node.isAsExpression(node) ||
    Node.isTypeAssertion(node) ||
    Node.isNonNullExpression(node) ||
    Node.isSatisfiesExpression(node) ||
    Node.isAwaitExpression(node);
  return isWrapper ? unwrap(node.getExpression()) : node;
}

/** Recognises the three ways to read a member: `a.b`, `a["b"]` and `const { b } = a`. */
export function memberAccessOf(node: Node): MemberAccess | undefined {
  if (Node.isPropertyAccessExpression(node)) {
    // The compiler's text has any Unicode escapes decoded.
    return { receiver: node.getExpression(), name: node.getNameNode().compilerNode.text.replace(/^#/, "") };
  }
  if (Node.isElementAccessExpression(node)) {
    const key = node.getArgumentExpression();
    return isPlainString(key) ? { receiver: node.getExpression(), name: key.getLiteralText() } : undefined;
  }
  if (Node.isBindingElement(node) && Node.isObjectBindingPattern(node.getParent())) {
    const receiver = initializerOf(node.getParent().getParent());
    return receiver && { receiver, name: (node.getPropertyNameNode() ?? node.getNameNode()).getText() };
  }
  return undefined;
}

export function initializerOf(node: Node | undefined): Node | undefined {
  return Node.isInitializerExpressionGetable(node) ? node.getInitializer() : undefined;
}

/** Uses the compiler's table of lines, because ts-morph's `getStartLineNumber` scans the file on every call. */
export function lineOf(node: Node, position: number = node.getStart()): number {
  return node.getSourceFile().compilerNode.getLineAndCharacterOfPosition(position).line + 1;
}

function isPlainString(node: Node | undefined): node is StringLiteral | NoSubstitutionTemplateLiteral {
  return Node.isStringLiteral(node) || Node.isNoSubstitutionTemplateLiteral(node);
}
