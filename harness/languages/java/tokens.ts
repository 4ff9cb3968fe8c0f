import type { Token } from "../descriptor.ts";

// Each of these matches even where it isn't closed, so that no text is read twice.
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""(?:[^"\\]|\\[\s\S]|"(?!""))*(?:""")?|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|[\p{L}\p{N}\p{M}_$]+|\.\.\.|\S/gu;

export const KEYWORDS: Set<string> = new Set(
  `abstract assert boolean break byte case catch char class continue default do double else enum extends false final
  finally float for if implements import instanceof int interface long new null package private protected public record
  return short static super switch synchronized this throw throws true try void while`.split(/\s+/),
);

export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: token, index: offset } of text.matchAll(TOKEN))
    if (!/^\/[/*]/.test(token)) tokens.push({ text: token, offset });
  return tokens;
}
