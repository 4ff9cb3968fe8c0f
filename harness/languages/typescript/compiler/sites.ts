import { ts } from "ts-morph";
import type { Site } from "../../../model/site.ts";
import type { SourceFile } from "../../../model/source.ts";

const { SyntaxKind } = ts;

export function sitesOf({ name, text }: SourceFile): Site[] {
  const sites: Site[] = [];
  const visit = (node: ts.Node): void => {
    if (holdsNoSites(node)) return;
    sites.push(...sitesAt(node));
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(name, text, ts.ScriptTarget.Latest, true));
  return sites.sort((one, other) => one.start - other.start);
}

function holdsNoSites(node: ts.Node): boolean {
  return (
    ts.isImportDeclaration(node) ||
    ts.isImportEqualsDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isDecorator(node) ||
    ts.isTypeNode(node)
  );
}

function sitesAt(node: ts.Node): Site[] {
  const site = (kind: Site["kind"], at: ts.Node | undefined): Site[] =>
    at === undefined ? [] : [{ kind, start: at.getStart(), end: at.end }];

  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    if (kind === SyntaxKind.AmpersandAmpersandToken || kind === SyntaxKind.BarBarToken) {
      return [
        ...site("condition", node.left),
        ...site("operator", node.operatorToken),
        ...site("condition", node.right),
      ];
    }
    return kind === SyntaxKind.EqualsToken || kind === SyntaxKind.CommaToken
      ? []
      : site("operator", node.operatorToken);
  }
  if (ts.isPostfixUnaryExpression(node)) return site("operator", node.getLastToken());
  if (ts.isPrefixUnaryExpression(node)) {
    const steps = node.operator === SyntaxKind.PlusPlusToken || node.operator === SyntaxKind.MinusMinusToken;
    return steps ? site("operator", node.getFirstToken()) : [];
  }
  if (ts.isNumericLiteral(node)) return site("number", node);
  if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) return site("text", node);
  if (node.kind === SyntaxKind.TrueKeyword || node.kind === SyntaxKind.FalseKeyword) return site("boolean", node);
  if (ts.isIfStatement(node) || ts.isWhileStatement(node) || ts.isDoStatement(node)) {
    return site("condition", node.expression);
  }
  if (ts.isForStatement(node) || ts.isConditionalExpression(node)) return site("condition", node.condition);
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    ts.isThrowStatement(node) ||
    (ts.isReturnStatement(node) && node.expression === undefined);
  return isDroppable ? site("statement", node) : [];
}
