import {
  type Symbol as MorphSymbol,
  Node,
  type ParameterDeclaration,
  type PropertyDeclaration,
  type Signature,
  SymbolFlags,
  type Type,
  TypeFormatFlags,
} from "ts-morph";
import { isClass, isLambda, nameOf } from "./declarations.ts";
import { memberAccessOf, unwrap } from "./syntax.ts";

const TYPE_SYMBOLS = SymbolFlags.Class | SymbolFlags.Interface | SymbolFlags.Enum | SymbolFlags.TypeAlias;
/** The compiler's own defaults. ts-morph's would write `import("/submission/Die").Die` for `Die`. */
const SIMPLE_NAMES = TypeFormatFlags.AllowUniqueESSymbolType | TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

/** The symbol that a name or a member access refers to, after following imports and aliases. */
export function symbolOf(expression: Node): MorphSymbol | undefined {
  const node = unwrap(expression);
  const member = memberAccessOf(node);
  // An assertion such as `(Math as any)` must not hide the member.
  const symbol = referencedBy(node) ?? (member && propertyOf(unwrap(member.receiver), member.name));
  const target = symbol?.getAliasedSymbol() ?? symbol;
  return target?.getDeclarations().length ? target : undefined;
}

/** A property of a node's type, which may be one that every object inherits. */
export function propertyOf(node: Node, name: string): MorphSymbol | undefined {
  const type = node.getType();
  // Only the compiler's lookup knows whether the members of `Object` apply to this type.
  if (type.compilerType.getProperty(name) === undefined) return undefined;
  const object = (): MorphSymbol | undefined =>
    node.getSymbolsInScope(SymbolFlags.Interface).find((symbol) => symbol.getName() === "Object");
  return type.getApparentProperty(name) ?? object()?.getDeclaredType().getProperty(name);
}

/** The declaration of the class, interface or enum that an expression names, directly or through a constant. */
export function typeDeclarationOf(expression: Node): Node | undefined {
  const declarations = [symbolOf(expression), unwrap(expression).getType().getSymbol()]
    .find((symbol) => symbol !== undefined && (symbol.getFlags() & TYPE_SYMBOLS) !== 0)
    ?.getDeclarations();
  return declarations?.find(isClass) ?? declarations?.[0];
}

/** The declared name of the type that an expression names. If its file is missing, the name as it is written. */
export function typeNameOf(expression: Node): string {
  const declaration = typeDeclarationOf(expression);
  if (declaration !== undefined) return nameOf(declaration);
  const node = unwrap(expression);
  const imported = node.getSymbol()?.getDeclarations().find(Node.isImportSpecifier);
  if (imported?.getAliasNode() !== undefined) return imported.getName();
  return memberAccessOf(node)?.name ?? node.getText();
}

/** A declaration's type as a student would write it. Both `x?: number` and `readonly x = 6` give `number`. */
export function declaredTypeOf(declaration: ParameterDeclaration | PropertyDeclaration): string {
  const annotation = declaration.getTypeNode();
  if (annotation === undefined) return textOf(declaration.getType().getBaseTypeOfLiteralType());
  // A type whose file is missing resolves to `any`.
  return annotation.getType().isAny() ? annotation.getText() : textOf(annotation.getType());
}

export function textOf(type: Type): string {
  return type.getText(undefined, SIMPLE_NAMES);
}

/** An implicit constructor has no declaration, and `getDeclaration` would throw on it. */
export function declarationOf(signature: Signature): Node | undefined {
  return signature.compilerSignature.declaration && signature.getDeclaration();
}

function referencedBy(node: Node): MorphSymbol | undefined {
  const parent = node.getParent();
  if (Node.isShorthandPropertyAssignment(parent)) return parent.getValueSymbol();
  // For these, `getSymbol` gives the symbol that they declare, not one that they refer to.
  const declares =
    Node.isBindingElement(node) || Node.isObjectLiteralExpression(node) || isClass(node) || isLambda(node);
  return declares ? undefined : node.getSymbol();
}
