import { ts } from "@ts-morph/common";
import { memberOf, symbolOf, typeDeclarationOf, valuesOf } from "./symbols.ts";
import { bare, handoversNear, nameOf } from "./syntax.ts";

const ITERATES = /^(forEach|some|every|find(Last)?(Index)?|map|flatMap|filter|reduce(Right)?)$/;
/** Methods that give a list's members back, in some form. */
const KEEPS = /^(filter|map|slice|concat|sort|reverse|toSorted|toReversed|entries|keys|values)$/;
const COPIES = /^(Array\.from|Object\.freeze|Set)$/;
const LISTS = /^Object\.(values|keys|entries)$/;

/** The name of the enum whose members this node goes over, if it does. */
export function enumLoopedBy(checker: ts.TypeChecker, node: ts.Node): string | undefined {
  const listed = (list: ts.Node): string | undefined => enumListedBy(checker, list, new Set());
  if (ts.isForOfStatement(node)) return listed(node.expression);
  if (ts.isForInStatement(node)) return enumNamedBy(checker, node.expression) ?? listed(node.expression);
  const method = ts.isCallExpression(node) ? memberOf(bare(node.expression)) : undefined;
  if (method !== undefined && ITERATES.test(method.name)) return listed(method.receiver);

  if (!ts.findAncestor(node, (outer) => ts.isIterationStatement(outer, false))) return undefined;
  if (ts.isElementAccessExpression(node) && !ts.isNumericLiteral(node.argumentExpression))
    return listed(node.expression);
  return method !== undefined && /^(at|shift|pop)$/.test(method.name) ? listed(method.receiver) : undefined;
}

function enumListedBy(checker: ts.TypeChecker, expression: ts.Node, seen: Set<ts.Node>): string | undefined {
  const node = bare(expression);
  if (seen.has(node)) return undefined;
  seen.add(node);
  const first = (sources: readonly ts.Node[]): string | undefined =>
    sources.map((source) => enumListedBy(checker, source, seen)).find(Boolean);

  if (ts.isArrayLiteralExpression(node))
    return first(node.elements.filter(ts.isSpreadElement).map((item) => item.expression));
  if (!ts.isCallExpression(node) && !ts.isNewExpression(node)) {
    return first([...valuesOf(checker, node), ...argumentsFor(checker, node)]);
  }
  const [argument] = node.arguments ?? [];
  const callee = node.expression.getText().replace(/\s/g, "");
  if (argument !== undefined && LISTS.test(callee)) return enumNamedBy(checker, argument) ?? first([argument]);
  if (argument !== undefined && COPIES.test(callee)) return first([argument]);
  const method = memberOf(bare(node.expression));
  const kept = method !== undefined && KEEPS.test(method.name) ? [method.receiver] : [];
  return first([...kept, ...valuesOf(checker, node.expression)]);
}

function enumNamedBy(checker: ts.TypeChecker, expression: ts.Node): string | undefined {
  const declaration = typeDeclarationOf(checker, expression);
  return declaration !== undefined && ts.isEnumDeclaration(declaration) ? nameOf(declaration) : undefined;
}

/** What the calls in its own file pass for a parameter. */
function argumentsFor(checker: ts.TypeChecker, node: ts.Node): ts.Node[] {
  const parameter = symbolOf(checker, node)?.declarations?.find(ts.isParameter);
  if (parameter === undefined) return [];
  const index = parameter.parent.parameters.indexOf(parameter);
  return handoversNear(parameter)
    .filter(ts.isCallExpression)
    .filter((call) => checker.getResolvedSignature(call)?.declaration === parameter.parent)
    .flatMap((call) => call.arguments[index] ?? []);
}
