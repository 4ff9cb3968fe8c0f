import type { Token } from "../descriptor.ts";

// Each of these matches even where it isn't closed, so that no text is read twice.
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?|[\p{L}\p{N}_$]+|\+\+|--|\S/gu;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)?/y;
const REGEX_TEXT = /(?:[^\\/[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*\/?/y;
const BEFORE_REGEX = /^([(,=:[&|?{};>+*%<~^-]|\$\{|return|typeof|case|of|in|else|)$/;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/;

/** The reserved words, and the names of the simple types. */
export const KEYWORDS: Set<string> = new Set(
  `abstract async await boolean break case catch class const continue default delete do else enum export extends false
  finally for function if implements import in instanceof interface let new null number of private protected public
  readonly return static string super switch this throw true try typeof undefined var void while yield`.split(/\s+/),
);

/** A template's text is `${` where a value follows it, and a reference comment is read as an import. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  /** For each open brace, whether it is a template's. */
  const braces: boolean[] = [];
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = TOKEN.lastIndex;
    const taken = pattern.exec(text)?.[0] ?? "";
    TOKEN.lastIndex += taken.length;
    return taken;
  };
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match !== null; match = TOKEN.exec(text)) {
    const { 0: token, index: offset } = match;
    if (token === "{") braces.push(false);
    if (token === "`" || (token === "}" && braces.pop())) {
      const rest = take(TEMPLATE_TEXT);
      if (rest.endsWith("${")) braces.push(true);
      tokens.push({ text: rest.endsWith("${") ? "${" : token + rest, offset });
    } else if (token === "/" && BEFORE_REGEX.test(tokens.at(-1)?.text ?? ""))
      tokens.push({ text: token + take(REGEX_TEXT), offset });
    else if (!/^\/[/*]/.test(token)) tokens.push({ text: token, offset });
    else if (REFERENCE.test(token))
      tokens.push({ text: "import", offset }, { text: `"./${REFERENCE.exec(token)?.[1]}"`, offset });
  }
  return tokens;
}
