import { parse } from "@babel/parser";
import type { Node, Statement } from "@babel/types";
import type { Action, Expression } from "../../model/action.ts";
import { messageOf } from "../../model/errors.ts";
import { javaRefusalOf, refusalOf } from "./refusal.ts";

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

/** Reads an expression, in which a leading brace starts an object and not a block. */
export function parseExpression(code: string): Expression {
  const action = parseAction(code.trimStart().startsWith("{") ? `(${code})` : code);
  if (action.kind !== "evaluate") throw new StepError("this should be an expression, such as new Point(1, 2).");
  return action.value;
}

/** Without a statement before it, a step that is only a string would be read as a directive. */
const PREFIX = ";";

function statementsOf(code: string): Statement[] {
  try {
    const options = { attachComment: false, allowAwaitOutsideFunction: true };
    return parse(PREFIX + code, { ...options, plugins: ["typescript"] }).program.body.slice(1);
  } catch (error) {
    const inJava = javaRefusalOf(code);
    if (inJava !== undefined) throw new StepError(inJava);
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
    case "BigIntLiteral":
      return numberOf(textOf(node, code));
    case "UnaryExpression":
      if (node.operator !== "-" && node.operator !== "+") break;
      if (!/^(Numeric|BigInt)Literal$/.test(node.argument.type) && textOf(node.argument, code) !== "Infinity") break;
      return numberOf(textOf(node.argument, code), node.operator === "-" ? "-" : "");
    case "RegExpLiteral":
      return regexOf(node.pattern, node.flags);
    case "ObjectExpression": {
      const entries = node.properties.map((property) => entryOf(property, code));
      return { kind: "object", keys: entries.map(([key]) => key), items: entries.map(([, item]) => read(item)) };
    }
    case "TSNonNullExpression":
      return read(node.expression);
    case "Identifier":
      return { kind: "name", name: node.name };
    case "ArrayExpression":
      return { kind: "array", items: node.elements.map(read) };
    case "TSAsExpression":
      if (textOf(node.typeAnnotation, code) === "const") return read(node.expression);
      return { kind: "cast", value: read(node.expression), type: textOf(node.typeAnnotation, code) };
    case "MemberExpression":
      if (node.computed) return { kind: "index", target: read(node.object), index: read(node.property) };
      if (node.property.type !== "Identifier") break;
      return { kind: "member", target: read(node.object), name: node.property.name };
    case "NewExpression": {
      const type = qualifiedNameOf(read(node.callee));
      if (type === undefined) break;
      return { kind: "new", type, args: node.arguments.map(read) };
    }
    case "CallExpression": {
      const callee = read(node.callee);
      if (callee.kind === "name" || callee.kind === "member")
        return { kind: "call", callee, args: node.arguments.map(read) };
    }
  }
  return refuse(node, code);
}

/** Both languages read what this gives. */
function numberOf(literal: string, sign = ""): Expression {
  const big = literal.endsWith("n") || undefined;
  const digits = literal.replace(/_|n$/g, "");
  const text = sign + (/^0[xob]/i.test(digits) ? BigInt(digits) : digits);
  return big ? { kind: "number", text, big } : { kind: "number", text };
}

function regexOf(pattern: string, flags: string): Expression {
  try {
    new RegExp(pattern, flags);
    return { kind: "regex", pattern, flags };
  } catch (error) {
    throw new StepError(`${messageOf(error)}.`);
  }
}

function entryOf(property: Node, code: string): [string, Node] {
  if (property.type !== "ObjectProperty" || property.computed) return refuse(property, code);
  const { key, value } = property;
  if (key.type === "Identifier") return [key.name, value];
  return "value" in key ? [String(key.value), value] : refuse(property, code);
}

function qualifiedNameOf(expression: Expression): string | undefined {
  if (expression.kind !== "member") return expression.kind === "name" ? expression.name : undefined;
  const outer = qualifiedNameOf(expression.target);
  return outer && `${outer}.${expression.name}`;
}

function textOf({ start, end }: Node, code: string): string {
  return (PREFIX + code).slice(start ?? 0, end ?? 0);
}

function refuse(node: Node, code: string): never {
  throw new StepError(refusalOf(node.type, textOf(node, code)));
}
