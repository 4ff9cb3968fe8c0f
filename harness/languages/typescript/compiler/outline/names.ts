import { Node, SyntaxKind } from "ts-morph";
import { plainName } from "../../../../model/code-name.ts";
import type { CodeName, Use } from "../../../../model/outline.ts";
import { isRelative } from "../../program.ts";
import { declaringTypeOf, isLibrary, isType, nameOf } from "./declarations.ts";
import { symbolOf, typeDeclarationOf, typeNameOf } from "./symbols.ts";
import { memberAccessOf, unwrap } from "./syntax.ts";
import { supertypesOf } from "./types.ts";

/** The longest chain, such as `process.stdout.write`, that is kept as a name. */
const MAX_PARTS = 4;

/** The class that an expression names, and all that it extends or implements. */
export function namesOfClass(type: Node): CodeName[] {
  const declaration = typeDeclarationOf(type);
  const names = declaration === undefined ? [] : hierarchyOf(declaration, "");
  return names.length > 0 ? names : [{ package: importedFrom(type) ?? "", type: typeNameOf(type), member: "" }];
}

/** A function or member by its owner, its module, the type that it was used on, and the way that it was written. */
export function namesOfMember(node: Node, { owner, name: member }: Pick<Use, "owner" | "name">): CodeName[] {
  const declaration = symbolOf(node)?.getDeclarations()[0];
  const origin = originOf(declaration);
  const names: CodeName[] = [{ package: "", type: owner, member, origin }];
  const home = (declaration && moduleOf(declaration)) || importedFrom(node);
  if (home) {
    const type = (declaration && declaringTypeOf(declaration)) ?? "";
    // Of a module's own members, only the qualified name is added, since `path.join` is no global `join`.
    names.push({ package: home, type: type || (home.split(".").at(-1) ?? ""), member, origin });
    names.push({ package: "", type: home, member, origin });
  }
  const receiver = memberAccessOf(node)?.receiver;
  if (receiver === undefined) return names;
  if (owner === "ReadonlyArray" || owner === "ReadonlyMap" || owner === "ReadonlySet")
    names.push({ package: "", type: owner.replace("Readonly", ""), member, origin });
  const type = receiver.getType().getNonNullableType().getSymbol()?.getDeclarations().find(isType);
  if (type !== undefined) names.push(...hierarchyOf(type, member));
  const path = origin === "library" ? libraryPathOf(receiver, MAX_PARTS) : undefined;
  if (path !== undefined) names.push({ package: path, type: "", member, origin, indirect: false });
  return names.filter((name) => name.type !== "" || name.package !== "" || owner === "").map(withTypeOf);
}

/** A path such as `process.stdout` is covered by a ban on its start, and doesn't make its member a global. */
function withTypeOf(name: CodeName): CodeName {
  const split = name.package.lastIndexOf(".");
  if (name.type !== "" || name.package === "") return name;
  return { ...name, package: name.package.slice(0, Math.max(0, split)), type: name.package.slice(split + 1) };
}

function hierarchyOf(type: Node, member: string): CodeName[] {
  const name = (one: Node, indirect: boolean): CodeName => ({
    package: moduleOf(one),
    type: nameOf(one),
    member,
    origin: originOf(one),
    indirect,
  });
  const above = supertypesOf(type).flatMap(({ reference }): CodeName[] => {
    const declaration = typeDeclarationOf(reference.getExpression());
    if (declaration === undefined) return [{ package: "", type: typeNameOf(reference.getExpression()), member }];
    const hasMember = member === "" || reference.getType().getProperty(member) !== undefined;
    return hasMember ? [name(declaration, isLibrary(reference))] : [];
  });
  return [name(type, false), ...above];
}

function originOf(declaration: Node | undefined): CodeName["origin"] {
  // A variable of type `any` may hold anything.
  if (declaration === undefined || Node.isBindingElement(declaration)) return undefined;
  return isLibrary(declaration) ? "library" : "lab";
}

/** The module or package that declares something of a library. Empty for the language's own globals. */
function moduleOf(declaration: Node): string {
  if (!isLibrary(declaration)) return "";
  const scope = declaration.getFirstAncestorByKind(SyntaxKind.ModuleDeclaration);
  if (scope !== undefined && nameOf(scope) === "global" && !isType(declaration.getParent())) return "";
  const module = declaration
    .getAncestors()
    .find((one) => Node.isModuleDeclaration(one) && Node.isStringLiteral(one.getNodeProperty("name")));
  // A relative name, as in lodash's types, adds to another file of the same package.
  if (module !== undefined && !isRelative(nameOf(module).replace(/^["']/, ""))) return plainName(nameOf(module));
  const file = declaration.getSourceFile().getFilePath();
  const name = /^(?:.*\/node_modules|\/types)\/(?:@types\/)?((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? "";
  return name === "node" ? "" : plainName(name.replace(/^(.+)__/, "@$1/"));
}

/** The package that a name, or the receiver of a member, is imported from. This works without the package's types. */
function importedFrom(node: Node): string | undefined {
  const root = unwrap(memberAccessOf(node)?.receiver ?? node);
  const declaration = Node.isIdentifier(root) ? root.getSymbol()?.getDeclarations()[0] : undefined;
  const specifier = declaration
    ?.getFirstAncestorByKind(SyntaxKind.ImportDeclaration)
    ?.getNodeProperty("moduleSpecifier");
  if (!Node.isStringLiteral(specifier) || isRelative(specifier.getLiteralText())) return undefined;
  const target = specifier.getSymbol()?.getValueDeclaration();
  return target === undefined || isLibrary(target) ? plainName(specifier.getLiteralText()) : undefined;
}

/** A chain of members that starts at one of the library's globals, as it is written. */
function libraryPathOf(expression: Node, parts: number): string | undefined {
  const node = unwrap(expression);
  if (Node.isIdentifier(node)) return node.getSymbol()?.getDeclarations().every(isLibrary) ? node.getText() : undefined;
  const member = parts > 1 ? memberAccessOf(node) : undefined;
  const start = member && libraryPathOf(member.receiver, parts - 1);
  return member && start && plainName(`${start}.${member.name}`);
}
