import { parse } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import type { Action, Expression } from "../../model/action.ts";
import { messageOf } from "../../model/errors.ts";

/** Why some code is not a step. */
export class StepError extends Error {}

/**
 * Reads one statement of the subset of TypeScript that steps are written in. It uses Babel's parser, since loading
 * the TypeScript compiler would be a third of a student's `check`.
 */
export function parseAction(code: string): Action {
  const [statement, another] = statementsOf(code);
  if (statement === undefined || another !== undefined) throw new StepError("a step should hold one statement.");

  if (statement.type === "VariableDeclaration") {
    const [declaration, more] = statement.declarations;
    if (!declaration?.init || more !== undefined || declaration.id.type !== "Identifier") {
      throw new StepError("a step declares one variable, as in: const name = value");
    }
    return { kind: "declare", name: declaration.id.name, value: expressionOf(declaration.init, code) };
  }
  if (statement.type !== "ExpressionStatement") return refuse(statement, code);
  const { expression } = statement;
  if (expression.type !== "AssignmentExpression" || expression.operator !== "=") {
    return { kind: "evaluate", value: expressionOf(expression, code) };
  }
  const target = expressionOf(expression.left, code);
  if (!["name", "member", "index"].includes(target.kind)) refuse(expression, code);
  return { kind: "assign", target, value: expressionOf(expression.right, code) };
}

/** Without a statement before it, a step that is only a string would be read as a directive. */
const PREFIX = ";";

function statementsOf(code: string): Statement[] {
  try {
    return parse(PREFIX + code, { plugins: ["typescript"], attachComment: false }).program.body.slice(1);
  } catch (error) {
    throw new StepError(`this step isn't valid TypeScript: ${messageOf(error).replace(/\.? \(\d+:\d+\)$/, "")}.`);
  }
}

function expressionOf(node: Node, code: string): Expression {
  const read = (child: Node | null): Expression => expressionOf(child ?? refuse(node, code), code);
  switch (node.type) {
    case "NullLiteral":
      return { kind: "null" };
    case "BooleanLiteral":
      return { kind: "boolean", value: node.value };
    case "StringLiteral":
      return { kind: "text", value: node.value };
    case "TemplateLiteral":
      if (node.expressions.length > 0) break;
      return { kind: "text", value: node.quasis[0]?.value.cooked ?? "" };
    case "NumericLiteral":
    case "UnaryExpression":
      if (!/^-?\d[\d_]*(\.\d+)?$/.test(textOf(node, code))) break;
      return { kind: "number", text: textOf(node, code).replaceAll("_", "") };
    case "Identifier":
      return { kind: "name", name: node.name };
    case "ArrayExpression":
      return { kind: "array", items: node.elements.map(read) };
    case "TSAsExpression":
      return { kind: "cast", value: read(node.expression), type: textOf(node.typeAnnotation, code) };
    case "MemberExpression":
      if (node.computed) return { kind: "index", target: read(node.object), index: read(node.property) };
      if (node.property.type !== "Identifier") break;
      return { kind: "member", target: read(node.object), name: node.property.name };
    case "NewExpression":
      if (node.callee.type !== "Identifier") break;
      return { kind: "new", type: node.callee.name, args: node.arguments.map(read) };
    case "CallExpression": {
      const callee = read(node.callee);
      if (callee.kind === "name" || callee.kind === "member")
        return { kind: "call", callee, args: node.arguments.map(read) };
    }
  }
  return refuse(node, code);
}

function textOf({ start, end }: Node, code: string): string {
  return (PREFIX + code).slice(start ?? 0, end ?? 0);
}

function refuse(node: Node, code: string): never {
  throw new StepError(
    `a step can't hold "${textOf(node, code)}". Steps declare, assign, construct and call, with no operators, loops or conditions.`,
  );
}
