import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  type Scalar,
  type YAMLError,
} from "yaml";
import { type Origin, SpecNode } from "../model/spec-node.ts";

/** Counted after aliases are followed, since a few lines of them can stand for millions of values. */
const MAX_VALUES = 200_000;
const MAX_DEPTH = 50;

export function parseYaml(text: string, file: string): SpecNode {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const originAt = (offset: number | undefined): Origin => ({ file, line: lineCounter.linePos(offset ?? 0).line });
  const [error] = [...document.errors, ...document.warnings];
  const pasted = text.search(/^ *(- *)?([\w-]+:)?\u00a0/m);
  if (error !== undefined && pasted !== -1) {
    SpecNode.scalar(null, originAt(pasted)).fail(
      "this line has a no-break space, as from a web page. Type a plain one.",
    );
  }
  if (error !== undefined) SpecNode.scalar(null, originAt(error.pos[0])).fail(explain(error));

  let values = 0;
  const convert = (node: unknown, origin: Origin, depth: number): SpecNode => {
    const here = SpecNode.scalar(null, origin);
    if (++values > MAX_VALUES)
      here.fail(`the spec holds more than ${MAX_VALUES} values once its aliases are followed.`);
    if (depth > MAX_DEPTH) here.fail(`this is nested more than ${MAX_DEPTH} deep. Does an alias refer to itself?`);
    if (isAlias(node)) {
      const target =
        node.resolve(document) ?? here.fail(`no anchor is called "${node.source}". If it is text, put this in quotes.`);
      return convert(target, origin, depth + 1);
    }
    const child = (value: unknown, start: unknown): SpecNode =>
      convert(value, originAt((start as Node | null)?.range?.[0]), depth + 1);
    if (isSeq(node))
      return SpecNode.list(
        node.items.map((item) => child(item, item)),
        origin,
      );
    if (isMap(node))
      return SpecNode.mapping(
        node.items.map(({ key, value }) => [String(key), child(value, key)]),
        origin,
      );
    if (!isScalar(node)) return here;
    if (losesText(node))
      here.fail(`YAML reads " #${node.comment}" as a comment. Put this in quotes, or put a space after the #.`);
    return SpecNode.scalar(node.value, { ...origin, source: node.source });
  };
  return convert(document.contents, originAt(document.contents?.range[0]), 0);
}

function losesText({ type, value, comment }: Scalar): boolean {
  return type === "PLAIN" && typeof value === "string" && /^[^\s#]/.test(comment ?? "");
}

function explain({ code, message }: YAMLError): string {
  switch (code) {
    case "TAB_AS_INDENT":
      return "this line is indented with a tab. Use spaces.";
    case "DUPLICATE_KEY":
      return "this key is already set above. Remove one, or start a new item with a dash.";
    case "MULTIPLE_DOCS":
      return 'a spec is one YAML document. Remove this "---".';
    case "BAD_INDENT":
      return "this doesn't line up with the lines around it, or a bracket above is still open.";
    case "BLOCK_AS_IMPLICIT_KEY":
    case "MULTILINE_IMPLICIT_KEY":
      return 'YAML reads a ": " here as the start of a mapping. Put this in quotes, or check the indentation.';
    default:
      return `YAML can't read this (${message}). If it is code or text, put this in quotes.`;
  }
}
