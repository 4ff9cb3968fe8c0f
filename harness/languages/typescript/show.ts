import type { Action, Expression } from "../../model/action.ts";

export function showAction(action: Action): string {
  const value = showExpression(action.value);
  if (action.kind === "declare") return `const ${action.name} = ${value}`;
  return action.kind === "assign" ? `${showExpression(action.target)} = ${value}` : value;
}

export function showExpression(expression: Expression): string {
  switch (expression.kind) {
    case "null":
      return "null";
    case "boolean":
    case "text":
      return JSON.stringify(expression.value);
    case "number":
      return expression.text + (expression.big ? "n" : "");
    case "regex":
      return `/${expression.pattern}/${expression.flags}`;
    case "object": {
      const keys = expression.keys.map((key) => (/^[\p{L}_$][\p{L}\d_$]*$/u.test(key) ? key : JSON.stringify(key)));
      const members = expression.items.map((item, index) => `${keys[index]}: ${showExpression(item)}`);
      return members.length === 0 ? "{}" : `{ ${members.join(", ")} }`;
    }
    case "array":
      return `[${showAll(expression.items)}]`;
    case "name":
      return expression.name;
    case "member":
      return `${showExpression(expression.target)}.${expression.name}`;
    case "index":
      return `${showExpression(expression.target)}[${showExpression(expression.index)}]`;
    case "call":
      return `${showExpression(expression.callee)}(${showAll(expression.args)})`;
    case "new":
      return `new ${expression.type}(${showAll(expression.args)})`;
    case "cast":
      return showExpression(expression.value);
  }
}

function showAll(expressions: Expression[]): string {
  return expressions.map(showExpression).join(", ");
}
