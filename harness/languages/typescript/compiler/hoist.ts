import { ts } from "ts-morph";
import { FRAMEWORKS } from "../frameworks.ts";

const { factory } = ts;

const HOISTED = /^(vi|vitest|jest)\.(mock|unmock|hoisted)$/;

/** Whether a suite has calls of vitest's that come before its imports, which then have to wait for async mocks. */
export function waitsForMocks(tree: ts.SourceFile): boolean {
  return tree.statements.some((statement) => hoistedCallOf(statement)?.startsWith("vi"));
}

/** Moves the calls that mock modules above the imports, as vitest and Jest do. */
export const hoistMocks: ts.TransformerFactory<ts.SourceFile> = () => (tree) => {
  const isHoisted = (statement: ts.Statement): boolean => hoistedCallOf(statement) !== undefined;
  if (!tree.statements.some(isHoisted)) return tree;
  const comesFirst = (statement: ts.Statement): boolean =>
    ts.isImportDeclaration(statement)
      ? FRAMEWORKS.includes((statement.moduleSpecifier as ts.StringLiteral).text)
      : /^(["']use strict|(const|let|var)\s*\{[^}]*\}\s*=\s*require\(["']@jest\/globals)/.test(textOf(statement));
  // `vi.mock(import("./a"))` only names the file.
  const nameFile = (node: ts.Node): ts.Node => {
    if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression)) return node;
    const [first, ...rest] = node.expression.arguments;
    if (first === undefined || !ts.isCallExpression(first) || !textOf(first).startsWith("import(")) return node;
    const args = [...first.arguments, ...rest];
    const call = factory.updateCallExpression(node.expression, node.expression.expression, undefined, args);
    return factory.updateExpressionStatement(node, call);
  };
  const wait = factory.createAwaitExpression(
    factory.createCallExpression(factory.createIdentifier("__imports"), [], []),
  );
  return factory.updateSourceFile(tree, [
    ...tree.statements.filter(comesFirst),
    ...tree.statements.filter(isHoisted).map((statement) => nameFile(statement) as ts.Statement),
    ...(waitsForMocks(tree) ? [factory.createExpressionStatement(wait)] : []),
    ...tree.statements.filter((statement) => !comesFirst(statement) && !isHoisted(statement)),
  ]);
};

/** The name of the function, such as `vi.mock`, if the statement is a call that is hoisted or declares its result. */
function hoistedCallOf(statement: ts.Statement): string | undefined {
  const original = ts.getOriginalNode(statement);
  let value = ts.isExpressionStatement(original) ? original.expression : undefined;
  if (ts.isVariableStatement(original)) value = original.declarationList.declarations[0]?.initializer;
  if (value !== undefined && ts.isAwaitExpression(value)) value = value.expression;
  const name = value !== undefined && ts.isCallExpression(value) ? textOf(value.expression) : "";
  return HOISTED.test(name) ? name : undefined;
}

/** An earlier transformer may have replaced the node. */
function textOf(node: ts.Node): string {
  const original = ts.getOriginalNode(node);
  return original.pos < 0 ? "" : original.getText();
}
