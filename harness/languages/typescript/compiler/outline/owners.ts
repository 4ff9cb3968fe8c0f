import { Node } from "ts-morph";
import { valuesOf } from "./data-flow.ts";
import { declaringTypeOf, isLibrary, nameOf } from "./declarations.ts";
import { symbolOf, typeNameOf } from "./symbols.ts";
import { unwrap } from "./syntax.ts";

/** The simple name of the class, global or module that declares a routine. Empty if there is none. */
export function ownerOf(routine: Node): string {
  const type = declaringTypeOf(routine);
  if (!isLibrary(routine)) return type ?? "";
  const path = routine.getSourceFile().getFilePath();
  // The standard library declares `Array.from` in an interface called `ArrayConstructor`.
  if (path.startsWith("/lib/")) return type?.replace(/Constructor$/, "") ?? "";
  const scopes = [routine, ...routine.getAncestors()].filter(Node.isModuleDeclaration);
  if (type === undefined && scopes[0] !== undefined && nameOf(scopes[0]) === "global") return "";
  const module = scopes.find((scope) => Node.isStringLiteral(scope.getNodeProperty("name")));
  // A package's types are in `/types/<package>/`.
  return module === undefined ? (type ?? path.split("/")[2] ?? "") : moduleNameOf(nameOf(module));
}

/** Traces a value back to the class or module that it came from, for when its type doesn't say. */
export function originOf(expression: Node, seen: Set<Node> = new Set()): string | undefined {
  const node = unwrap(expression);
  if (Node.isNewExpression(node)) return typeNameOf(node.getExpression());
  if (Node.isCallExpression(node)) {
    const [specifier] = node.getArguments();
    const isRequire = node.getExpression().getText() === "require" && Node.isStringLiteral(specifier);
    return isRequire ? moduleNameOf(specifier.getLiteralText()) : undefined;
  }
  if (Node.isIdentifier(node) && symbolOf(node)?.getDeclarations().every(isLibrary)) return node.compilerNode.text;
  if (seen.has(node)) return undefined;
  seen.add(node);
  return valuesOf(node)
    .map((value) => originOf(value, seen))
    .find(Boolean);
}

function moduleNameOf(specifier: string): string {
  return specifier.replace(/^node:|\/promises$/g, "");
}
