import { createRequire } from "node:module";
import type { ts as Compiler } from "ts-morph";
import type { Action, Expression } from "../../model/action.ts";

// Loading it is slow, so that waits for a step that needs it, and skips an `import`'s scan of it.
let ts: typeof Compiler;

/** Why some code is not a step. */
export class StepError extends Error {}

/** Reads one statement of the subset of TypeScript that steps are written in. */
export function parseAction(code: string): Action {
  ts ??= createRequire(import.meta.url)("ts-morph").ts;
  const file = ts.createSourceFile("step.ts", code, ts.ScriptTarget.Latest, true);
  const [problem] = (file as { parseDiagnostics?: Compiler.Diagnostic[] }).parseDiagnostics ?? [];
  if (problem !== undefined) {
    throw new StepError(
      `this step isn't valid TypeScript: ${ts.flattenDiagnosticMessageText(problem.messageText, " ")}`,
    );
  }
  const [statement, another] = file.statements;
  if (statement === undefined || another !== undefined) throw new StepError("a step should hold one statement.");

  if (ts.isVariableStatement(statement)) {
    const [declaration, more] = statement.declarationList.declarations;
    if (declaration?.initializer === undefined || more !== undefined || !ts.isIdentifier(declaration.name)) {
      throw new StepError("a step declares one variable, as in: const name = value");
    }
    return { kind: "declare", name: declaration.name.text, value: expressionOf(declaration.initializer) };
  }
  if (!ts.isExpressionStatement(statement)) return refuse(statement);
  const { expression } = statement;
  if (!ts.isBinaryExpression(expression) || expression.operatorToken.kind !== ts.SyntaxKind.EqualsToken) {
    return { kind: "evaluate", value: expressionOf(expression) };
  }
  const target = expressionOf(expression.left);
  if (!["name", "member", "index"].includes(target.kind)) refuse(expression);
  return { kind: "assign", target, value: expressionOf(expression.right) };
}

function expressionOf(node: Compiler.Expression): Expression {
  if (node.kind === ts.SyntaxKind.NullKeyword) return { kind: "null" };
  if (node.kind === ts.SyntaxKind.TrueKeyword) return { kind: "boolean", value: true };
  if (node.kind === ts.SyntaxKind.FalseKeyword) return { kind: "boolean", value: false };
  if (ts.isStringLiteralLike(node)) return { kind: "text", value: node.text };
  if (/^-?\d[\d_]*(\.\d+)?$/.test(node.getText())) return { kind: "number", text: node.getText().replaceAll("_", "") };
  if (ts.isIdentifier(node)) return { kind: "name", name: node.text };
  if (ts.isParenthesizedExpression(node)) return expressionOf(node.expression);
  if (ts.isArrayLiteralExpression(node)) return { kind: "array", items: node.elements.map(expressionOf) };
  if (ts.isAsExpression(node)) return { kind: "cast", value: expressionOf(node.expression), type: node.type.getText() };
  if (ts.isOptionalChain(node)) return refuse(node);
  if (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name)) {
    return { kind: "member", target: expressionOf(node.expression), name: node.name.text };
  }
  if (ts.isElementAccessExpression(node)) {
    return { kind: "index", target: expressionOf(node.expression), index: expressionOf(node.argumentExpression) };
  }
  if (ts.isNewExpression(node) && ts.isIdentifier(node.expression)) {
    return { kind: "new", type: node.expression.text, args: (node.arguments ?? []).map(expressionOf) };
  }
  if (
    ts.isCallExpression(node) &&
    (ts.isIdentifier(node.expression) || ts.isPropertyAccessExpression(node.expression))
  ) {
    return { kind: "call", callee: expressionOf(node.expression), args: node.arguments.map(expressionOf) };
  }
  return refuse(node);
}

function refuse(node: Compiler.Node): never {
  throw new StepError(
    `a step can't hold "${node.getText()}". Steps declare, assign, construct and call, with no operators, loops or conditions.`,
  );
}
