import { type BinaryExpression, type CallExpression, Node, type SourceFile, SyntaxKind } from "ts-morph";
import { isLibrary, nameOf } from "./declarations.ts";
import { declarationOf, symbolOf } from "./symbols.ts";
import { descendantsOf, initializerOf } from "./syntax.ts";

interface FileIndex {
  assignments: BinaryExpression[];
  calls: CallExpression[];
}

const indexes = new WeakMap<SourceFile, FileIndex>();

/** The expressions that are assigned to a variable or property, or that a function returns. */
export function valuesOf(expression: Node): Node[] {
  const symbol = symbolOf(expression);
  const declarations = symbol?.getDeclarations().filter((node) => !isLibrary(node)) ?? [];
  return declarations.flatMap((declaration): Node[] => {
    if (isFunction(declaration)) return returnsOf(declaration);
    const initializer = initializerOf(declaration);
    if (initializer !== undefined) return isFunction(initializer) ? returnsOf(initializer) : [initializer];
    const name = nameOf(declaration);
    return indexOf(declaration.getSourceFile())
      .assignments.filter((node) => node.getLeft().getText().endsWith(name) && symbolOf(node.getLeft()) === symbol)
      .map((node) => node.getRight());
  });
}

/** If the expression names a parameter, the arguments that calls in the same file pass for it. */
export function argumentsFor(expression: Node): Node[] {
  const parameter = symbolOf(expression)?.getDeclarations().find(Node.isParameterDeclaration);
  const routine = parameter?.getParent();
  if (parameter === undefined || !Node.isParametered(routine)) return [];
  const position = routine.getParameters().indexOf(parameter);
  return indexOf(parameter.getSourceFile())
    .calls.filter((call) => canCall(call, routine))
    .flatMap((call) => call.getArguments()[position] ?? []);
}

function canCall(call: CallExpression, routine: Node): boolean {
  const callee = call.getExpression();
  const type = callee.getType().getNonNullableType();
  const signatures = Node.isSuperExpression(callee) ? type.getConstructSignatures() : type.getCallSignatures();
  return signatures.some((signature) => declarationOf(signature) === routine);
}

export function returnsOf(routine: Node): Node[] {
  if (Node.isArrowFunction(routine) && !Node.isBlock(routine.getBody())) return [routine.getBody()];
  return descendantsOf(routine, isFunction)
    .filter(Node.isReturnStatement)
    .flatMap((statement) => statement.getExpression() ?? []);
}

function isFunction(node: Node): boolean {
  return Node.isSignaturedDeclaration(node);
}

/** A file is searched only once, because every variable that is traced needs its assignments and calls. */
function indexOf(source: SourceFile): FileIndex {
  const known = indexes.get(source);
  if (known !== undefined) return known;
  const nodes = descendantsOf(source);
  const index = {
    assignments: nodes
      .filter(Node.isBinaryExpression)
      .filter((node) => node.getOperatorToken().isKind(SyntaxKind.EqualsToken)),
    calls: nodes.filter(Node.isCallExpression),
  };
  indexes.set(source, index);
  return index;
}
