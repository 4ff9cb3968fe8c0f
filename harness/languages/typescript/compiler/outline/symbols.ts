import { ts } from "@ts-morph/common";
import { bare, descendantsOf, handoversNear, nameOf } from "./syntax.ts";

/** What a name or member access means, past every import and alias. */
export function symbolOf(checker: ts.TypeChecker, expression: ts.Node): ts.Symbol | undefined {
  const node = bare(expression);
  const member = memberOf(node);
  const found = ts.isShorthandPropertyAssignment(node.parent)
    ? checker.getShorthandAssignmentValueSymbol(node.parent)
    : checker.getSymbolAtLocation(node);
  // An assertion such as `(Math as any)` must not hide the member.
  const symbol = found ?? (member && checker.getTypeAtLocation(bare(member.receiver)).getProperty(member.name));
  const target =
    symbol !== undefined && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  return target?.declarations?.length ? target : undefined;
}

export function memberOf(node: ts.Node): { receiver: ts.Node; name: string } | undefined {
  if (ts.isPropertyAccessExpression(node)) return { receiver: node.expression, name: node.name.text.replace(/^#/, "") };
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return { receiver: node.expression, name: node.argumentExpression.text };
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const receiver = node.parent.parent.initializer;
    return receiver && { receiver, name: (node.propertyName ?? node.name).getText() };
  }
  return undefined;
}

/** The declaration of the class, interface or enum that an expression names, even through a constant. */
export function typeDeclarationOf(checker: ts.TypeChecker, expression: ts.Node): ts.Declaration | undefined {
  const kinds = ts.SymbolFlags.Class | ts.SymbolFlags.Interface | ts.SymbolFlags.Enum | ts.SymbolFlags.TypeAlias;
  const symbol = [symbolOf(checker, expression), checker.getTypeAtLocation(bare(expression)).getSymbol()].find(
    (candidate) => candidate !== undefined && (candidate.flags & kinds) !== 0,
  );
  return symbol?.declarations?.find(ts.isClassLike) ?? symbol?.declarations?.[0];
}

/** Its own name or, where its file is missing, the name that it is written with. */
export function typeNameOf(checker: ts.TypeChecker, expression: ts.Node): string {
  const declaration = typeDeclarationOf(checker, expression);
  if (declaration !== undefined) return nameOf(declaration);
  const imported = checker.getSymbolAtLocation(bare(expression))?.declarations?.find(ts.isImportSpecifier);
  return imported?.propertyName?.text ?? memberOf(bare(expression))?.name ?? bare(expression).getText();
}

/** The expressions that a variable or property is given, or that a function returns. */
export function valuesOf(checker: ts.TypeChecker, expression: ts.Node): ts.Node[] {
  const symbol = symbolOf(checker, expression);
  const declarations = symbol?.declarations?.filter((node) => !node.getSourceFile().isDeclarationFile) ?? [];
  return declarations.flatMap((declaration) => {
    if (ts.isFunctionLike(declaration)) return returnsOf(declaration);
    const { initializer } = declaration as { initializer?: ts.Node };
    if (initializer !== undefined) return ts.isFunctionLike(initializer) ? returnsOf(initializer) : [initializer];
    return handoversNear(declaration)
      .filter(ts.isBinaryExpression)
      .filter(({ left }) => left.getText().endsWith(nameOf(declaration)) && symbolOf(checker, left) === symbol)
      .map(({ right }) => right);
  });
}

function returnsOf(routine: ts.Node): ts.Node[] {
  if (ts.isArrowFunction(routine) && !ts.isBlock(routine.body)) return [routine.body];
  return descendantsOf(routine, ts.isFunctionLike)
    .filter(ts.isReturnStatement)
    .flatMap(({ expression }) => expression ?? []);
}

/** As a student would write it, and as declared: `x?: number` is a `number`, and so is `readonly x = 6`. */
export function typeTextOf(checker: ts.TypeChecker, declaration: ts.Node & { type?: ts.TypeNode }): string {
  if (declaration.type === undefined) {
    return checker.typeToString(checker.getBaseTypeOfLiteralType(checker.getTypeAtLocation(declaration)));
  }
  const type = checker.getTypeFromTypeNode(declaration.type);
  return type.flags & ts.TypeFlags.Any ? declaration.type.getText() : checker.typeToString(type);
}
