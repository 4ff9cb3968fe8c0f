import { ts } from "ts-morph";

const { factory } = ts;

/**
 * Has each class tell the driver what can't be seen at run time: which members are not public, and the values of its
 * `#` fields. See `driver/classes.ts`.
 */
export const registerClasses: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const visit = (original: ts.Node): ts.Node => {
    const node = ts.visitEachChild(original, visit, context);
    if (!ts.isClassLike(node) || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient) return node;
    const members = [registrationOf(node), ...node.members];
    const { modifiers, name, typeParameters, heritageClauses } = node;
    return ts.isClassDeclaration(node)
      ? factory.updateClassDeclaration(node, modifiers, name, typeParameters, heritageClauses, members)
      : factory.updateClassExpression(node, modifiers, name, typeParameters, heritageClauses, members);
  };
  return (tree) => (/\bclass\b/.test(tree.text) ? ts.visitEachChild(tree, visit, context) : tree);
};

function registrationOf({ members }: ts.ClassLikeDeclaration): ts.ClassElement {
  const declared = members.flatMap((member): (ts.ClassElement | ts.ParameterDeclaration)[] =>
    ts.isConstructorDeclaration(member) ? [...member.parameters] : [member],
  );
  const has = (node: ts.Declaration, flags: ts.ModifierFlags): boolean =>
    (ts.getCombinedModifierFlags(node) & flags) !== 0;
  const nonPublic = declared.flatMap((member) =>
    member.name && ts.isIdentifier(member.name) && has(member, ts.ModifierFlags.NonPublicAccessibilityModifier)
      ? factory.createStringLiteral(member.name.text)
      : [],
  );
  const self = factory.createIdentifier("self");
  const secrets = members.filter(ts.isPropertyDeclaration).flatMap((field) => {
    if (!ts.isPrivateIdentifier(field.name) || has(field, ts.ModifierFlags.Static)) return [];
    const value = factory.createPropertyAccessExpression(self, factory.createPrivateIdentifier(field.name.text));
    return factory.createArrayLiteralExpression([factory.createStringLiteral(field.name.text), value]);
  });
  const parameter = factory.createParameterDeclaration(undefined, undefined, self);
  const body = factory.createArrayLiteralExpression(secrets);
  const call = factory.createCallExpression(factory.createIdentifier("__class"), undefined, [
    factory.createThis(),
    factory.createArrayLiteralExpression(nonPublic),
    factory.createArrowFunction(undefined, undefined, [parameter], undefined, undefined, body),
  ]);
  return factory.createClassStaticBlockDeclaration(factory.createBlock([factory.createExpressionStatement(call)]));
}

/** See `Module.voids`. */
export function voidsOf(checker: ts.TypeChecker, tree: ts.SourceFile): [string, boolean][] {
  const found: [string, boolean][] = [];
  const nodes: ts.Node[] = [tree];
  for (const node of nodes) {
    ts.forEachChild(node, (child) => void nodes.push(child));
    const isValue = ts.isArrowFunction(node) || ts.isFunctionExpression(node);
    if (!isValue && !ts.isFunctionDeclaration(node) && !ts.isMethodDeclaration(node)) continue;
    const holder = isValue && node.name === undefined ? node.parent : node;
    const { name } = holder as ts.NamedDeclaration;
    const own = name && ts.isIdentifier(name) ? name.text : ts.isFunctionDeclaration(node) ? "default" : undefined;
    const signature = own === undefined ? undefined : checker.getSignatureFromDeclaration(node);
    if (own === undefined || signature === undefined) continue;
    const type = signature.getReturnType();
    const owner = ts.isClassLike(holder.parent) ? holder.parent.name?.text : undefined;
    const isVoid = ((checker.getAwaitedType(type) ?? type).flags & ts.TypeFlags.Void) !== 0;
    found.push([owner === undefined ? own : `${owner}.${own}`, isVoid]);
  }
  return found;
}
