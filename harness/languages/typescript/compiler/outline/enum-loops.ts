import { Node } from "ts-morph";
import { argumentsFor, valuesOf } from "./data-flow.ts";
import { nameOf } from "./declarations.ts";
import { typeDeclarationOf } from "./symbols.ts";
import { memberAccessOf, unwrap } from "./syntax.ts";

const ITERATES = /^(forEach|some|every|find(Last)?(Index)?|map|flatMap|filter|reduce(Right)?)$/;
const TAKES_ONE_ITEM = /^(at|shift|pop)$/;
/** Methods whose result is still a list of the receiver's items, in some form. */
const KEEPS_ITEMS = /^(filter|map|slice|concat|sort|reverse|toSorted|toReversed|entries|keys|values)$/;
const COPIES = /^(Array\.from|Object\.freeze|Set)$/;
const LISTS = /^Object\.(values|keys|entries)$/;

/** The name of the enum whose members this node loops over, if there is one. */
export function enumLoopedBy(node: Node): string | undefined {
  const named = Node.isForInStatement(node) ? enumNamedBy(node.getExpression()) : undefined;
  const list = listLoopedBy(node);
  return named ?? (list && enumListedBy(list, new Set()));
}

/** The list that a node iterates over. Taking one item at a time inside a loop statement counts too. */
function listLoopedBy(node: Node): Node | undefined {
  if (Node.isForOfStatement(node) || Node.isForInStatement(node)) return node.getExpression();
  if (Node.isElementAccessExpression(node)) {
    return !Node.isNumericLiteral(node.getArgumentExpression()) && isInLoop(node) ? node.getExpression() : undefined;
  }
  const method = Node.isCallExpression(node) ? memberAccessOf(unwrap(node.getExpression())) : undefined;
  if (method === undefined) return undefined;
  return ITERATES.test(method.name) || (TAKES_ONE_ITEM.test(method.name) && isInLoop(node))
    ? method.receiver
    : undefined;
}

function isInLoop(node: Node): boolean {
  return node.getFirstAncestor(Node.isIterationStatement) !== undefined;
}

/** Traces a list back through variables, arguments and results to a call such as `Object.values(Suit)`. */
function enumListedBy(expression: Node, seen: Set<Node>): string | undefined {
  const node = unwrap(expression);
  if (seen.has(node)) return undefined;
  seen.add(node);
  const first = (sources: Node[]): string | undefined =>
    sources.map((source) => enumListedBy(source, seen)).find(Boolean);

  if (Node.isArrayLiteralExpression(node)) {
    return first(
      node
        .getElements()
        .filter(Node.isSpreadElement)
        .map((spread) => spread.getExpression()),
    );
  }
  if (!Node.isCallExpression(node) && !Node.isNewExpression(node))
    return first([...valuesOf(node), ...argumentsFor(node)]);
  const [argument] = node.getArguments();
  const callee = node.getExpression();
  const calleeText = callee.getText().replace(/\s/g, "");
  if (argument !== undefined && LISTS.test(calleeText)) return enumNamedBy(argument) ?? first([argument]);
  if (argument !== undefined && COPIES.test(calleeText)) return first([argument]);
  const method = memberAccessOf(unwrap(callee));
  const receivers = method !== undefined && KEEPS_ITEMS.test(method.name) ? [method.receiver] : [];
  return first([...receivers, ...valuesOf(callee)]);
}

function enumNamedBy(expression: Node): string | undefined {
  const declaration = typeDeclarationOf(expression);
  return Node.isEnumDeclaration(declaration) ? nameOf(declaration) : undefined;
}
