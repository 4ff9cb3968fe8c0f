import { ts } from "@ts-morph/common";
import { descendantsOf, lambdaOf } from "./syntax.ts";

/** The comments before the file's first member or first statement that does something. */
export function headerOf(tree: ts.SourceFile): string {
  const end = tree.statements.map(startOfWork).find((start) => start !== undefined) ?? tree.end;
  const comments = new Map<number, string>();
  for (const node of descendantsOf(tree, ({ pos }) => pos > end)) {
    // Inside a template, what looks like a comment is text.
    const edges = ts.isTemplateSpan(node.parent ?? node) || ts.isTemplateHead(node) ? [] : [node.pos, node.end];
    for (const { pos, end: to } of edges.flatMap((edge) => commentsAt(tree, edge))) {
      if (pos < end) comments.set(pos, withoutMarks(tree.text.slice(pos, to)));
    }
  }
  return [...comments]
    .sort(([one], [other]) => one - other)
    .map(([, text]) => text)
    .join("\n");
}

/** Whether a doc comment that says something comes before the declaration. */
export function isDocumented(declaration: ts.Node): boolean {
  const node = ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
  if (ts.isClassExpression(node)) return !ts.isVariableDeclaration(node.parent) || isDocumented(node.parent);
  const tree = node.getSourceFile();
  return commentsAt(tree, node.pos)
    .map(({ pos, end }) => tree.text.slice(pos, end))
    .some((text) => text.startsWith("/**") && /[\p{L}\p{N}]/u.test(text));
}

function startOfWork(statement: ts.Statement): number | undefined {
  if (ts.isClassDeclaration(statement)) return statement.members[0]?.getStart();
  const routine = ts.isVariableStatement(statement)
    ? statement.declarationList.declarations.map(lambdaOf).find(Boolean)
    : statement;
  if (routine === undefined) return undefined;
  if (ts.isFunctionDeclaration(routine) || ts.isArrowFunction(routine) || ts.isFunctionExpression(routine)) {
    const { body } = routine;
    return (body !== undefined && ts.isBlock(body) ? body.statements[0] : body)?.getStart();
  }
  const isDirective = ts.isExpressionStatement(statement) && ts.isStringLiteral(statement.expression);
  const declares = ts.isImportDeclaration(statement) || "name" in statement || ts.isExportDeclaration(statement);
  return isDirective || declares ? undefined : statement.getStart();
}

function commentsAt({ text }: ts.SourceFile, position: number): ts.CommentRange[] {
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
