import { Node, type SourceFile, SyntaxKind, ts } from "ts-morph";
import { isLambda, lambdaOf, membersOf } from "./declarations.ts";
import { descendantsOf } from "./syntax.ts";

/** Top-level nodes that run nothing, so that a header comment may still follow them. */
const DECLARATIONS = new Set([
  SyntaxKind.ImportDeclaration,
  SyntaxKind.ImportEqualsDeclaration,
  SyntaxKind.ExportDeclaration,
  SyntaxKind.NamespaceExportDeclaration,
  SyntaxKind.InterfaceDeclaration,
  SyntaxKind.TypeAliasDeclaration,
  SyntaxKind.EnumDeclaration,
  SyntaxKind.ModuleDeclaration,
  SyntaxKind.EndOfFileToken,
]);

/** The comments before the file's first class member, or before its first statement that does something. */
export function headerOf(source: SourceFile): string {
  const text = source.getFullText();
  const end =
    source
      .forEachChildAsArray()
      .map(startOfCode)
      .find((start) => start !== undefined) ?? source.getEnd();
  const comments = new Map<number, string>();
  for (const node of descendantsOf(source, (inner) => inner.getPos() > end)) {
    // Inside a template literal, what looks like a comment is text.
    if (Node.isTemplateSpan(node.getParent()) || Node.isTemplateHead(node)) continue;
    for (const range of [node.getPos(), node.getEnd()].flatMap((edge) => commentsAt(text, edge))) {
      if (range.pos < end) comments.set(range.pos, withoutMarks(text.slice(range.pos, range.end)));
    }
  }
  return [...comments]
    .sort(([one], [other]) => one - other)
    .map(([, comment]) => comment)
    .join("\n");
}

/** Whether the declaration has a doc comment with at least one letter or digit in it. */
export function isDocumented(declaration: Node): boolean {
  if (Node.isClassExpression(declaration)) {
    const parent = declaration.getParent();
    return !Node.isVariableDeclaration(parent) || isDocumented(parent);
  }
  const node = Node.isVariableDeclaration(declaration) ? declaration.getVariableStatement() : declaration;
  if (!Node.isJSDocable(node)) return false;
  const text = node.getSourceFile().getFullText();
  // `getJsDocs` misses a comment that starts on the line of the token before it.
  const sameLine = (ts.getTrailingCommentRanges(text, node.getPos()) ?? []).map(({ pos, end }) => text.slice(pos, end));
  return [...node.getJsDocs().map((doc) => doc.getFullText()), ...sameLine].some(
    (comment) => comment.startsWith("/**") && /[\p{L}\p{N}]/u.test(comment),
  );
}

/** Where the code of a top-level statement starts. Undefined if it only declares something. */
function startOfCode(statement: Node): number | undefined {
  if (Node.isClassDeclaration(statement)) return membersOf(statement)[0]?.getStart();
  const node = Node.isVariableStatement(statement)
    ? statement.getDeclarations().map(lambdaOf).find(Boolean)
    : statement;
  if (node === undefined) return undefined;
  if (Node.isFunctionDeclaration(node) || isLambda(node)) {
    const body = node.getBody();
    return (Node.isBlock(body) ? body.forEachChildAsArray()[0] : body)?.getStart();
  }
  const isDirective = Node.isExpressionStatement(node) && Node.isStringLiteral(node.getExpression());
  return isDirective || DECLARATIONS.has(node.getKind()) ? undefined : node.getStart();
}

/** ts-morph finds only the comments next to a node, which would miss one between two punctuation marks. */
function commentsAt(text: string, position: number): ts.CommentRange[] {
  return [
    ...(ts.getTrailingCommentRanges(text, position) ?? []),
    ...(ts.getLeadingCommentRanges(text, position) ?? []),
  ];
}

function withoutMarks(comment: string): string {
  if (comment.startsWith("//")) return comment.replace(/^\/+/, "").trim();
  return comment
    .slice(2, -2)
    .split("\n")
    .map((line) =>
      line
        .trim()
        .replace(/^\*+|(?<!\*)\*+$/g, "")
        .trim(),
    )
    .join("\n")
    .trim();
}
