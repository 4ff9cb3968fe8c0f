import { ts } from "ts-morph";

const { factory } = ts;

/**
 * Makes the CommonJS output behave like an ES module: imports run first, `import()` waits, and `import.meta` exists. It
 * also calls the driver from every `catch` and `finally`, so that a retry loop can't go on after its run has ended.
 */
export const adaptSource: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const visit = (original: ts.Node): ts.Node => {
    if (ts.isMetaProperty(original) && original.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return factory.createIdentifier("__meta");
    }
    const node = ts.visitEachChild(original, visit, context);
    if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.ImportKeyword) {
      return factory.updateCallExpression(node, factory.createIdentifier("__import"), undefined, node.arguments);
    }
    if (ts.isCatchClause(node)) {
      const variable = node.variableDeclaration ?? factory.createVariableDeclaration("__error");
      const error = ts.isIdentifier(variable.name) ? [factory.createIdentifier(variable.name.text)] : [];
      return factory.updateCatchClause(node, variable, reporting(node.block, error));
    }
    if (ts.isTryStatement(node) && node.finallyBlock !== undefined) {
      return factory.updateTryStatement(node, node.tryBlock, node.catchClause, reporting(node.finallyBlock, []));
    }
    return node;
  };
  return (original) => {
    const tree = ts.visitEachChild(original, visit, context);
    const rest = tree.statements.filter((statement) => !ts.isImportDeclaration(statement));
    return factory.updateSourceFile(tree, [...tree.statements.filter(ts.isImportDeclaration), ...rest]);
  };
};

function reporting(block: ts.Block, args: ts.Expression[]): ts.Block {
  const call = factory.createCallExpression(factory.createIdentifier("__caught"), undefined, args);
  return factory.updateBlock(block, [factory.createExpressionStatement(call), ...block.statements]);
}

/**
 * Renames the `require` calls that were compiled from imports, so that a student's own `require` can't shadow them, and
 * adds their specifiers to `imports`.
 */
export function renameRequires(imports: string[]): ts.TransformerFactory<ts.SourceFile> {
  return (context) => {
    const visit = (node: ts.Node): ts.Node => {
      if (ts.isFunctionLike(node)) return node;
      if (!ts.isCallExpression(node) || !isEmittedRequire(node.expression))
        return ts.visitEachChild(node, visit, context);
      imports.push(...node.arguments.filter(ts.isStringLiteral).map(({ text }) => text));
      return factory.updateCallExpression(node, factory.createIdentifier("__require"), undefined, node.arguments);
    };
    return (tree) => ts.visitEachChild(tree, visit, context);
  };
}

function isEmittedRequire(node: ts.Node): boolean {
  return ts.isIdentifier(node) && node.text === "require" && node.pos < 0;
}
