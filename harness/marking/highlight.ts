import type { LanguageDescriptor } from "../languages/descriptor.ts";
import { escapeControls } from "../reporters/escape.ts";
import type { Span } from "./api.ts";

/** The text's lines, split where the colour changes. Without a language they have no colour. */
export function highlight(text: string, language?: LanguageDescriptor): Span[][] {
  const lines: Span[][] = [[]];
  for (const [part, kind] of language === undefined ? [[text] as Span] : spansOf(text, language)) {
    for (const [at, piece] of escapeControls(part).split("\n").entries()) {
      if (at > 0) lines.push([]);
      const line = lines.at(-1) as Span[];
      const last = line.at(-1);
      if (last !== undefined && last[1] === kind) last[0] += piece;
      else if (piece !== "") line.push(kind === undefined ? [piece] : [piece, kind]);
    }
  }
  return lines;
}

function* spansOf(text: string, { tokensOf, keywords, comments }: LanguageDescriptor): Generator<Span> {
  // A language gives no tokens for comments, or for the text of a template before a value.
  const gap = (part: string): Span => [
    part,
    part.trim() === "" ? undefined : comments.anyStart.test(part.trim()) ? "comment" : "string",
  ];
  let end = 0;
  for (const { text: token, offset } of tokensOf(text)) {
    if (offset < end || !text.startsWith(token, offset)) continue;
    yield gap(text.slice(end, offset));
    yield [token, keywords.has(token) ? "keyword" : kindOf(token)];
    end = offset + token.length;
  }
  yield gap(text.slice(end));
}

function kindOf(token: string): Span[1] {
  if (/^(["'`]|\}.)/s.test(token)) return "string";
  if (/^\d/.test(token)) return "number";
  return /^\p{Lu}/u.test(token) ? "type" : undefined;
}
