import type { SourceFile } from "../../model/source.ts";
import { type Links, perFile } from "../uses.ts";
import { Resolver } from "./resolve.ts";

// Each of these matches even where it isn't closed, so that no text is read twice.
const TOKEN =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?|[\p{L}\p{N}_$]+|\+\+|--|\S/gu;
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[\s\S]|\$(?!\{))*(?:`|\$\{)?/y;
const REGEX_TEXT = /(?:[^\\/[\n]|\\.|\[(?:[^\]\\\n]|\\.)*\]?)*\/?/y;
const BEFORE_REGEX = /^([(,=:[&|?{};>+*%<~^-]|return|typeof|case|of|in|else|)$/;
const REFERENCE = /^\/\/\/\s*<reference\s+path=["']([^"']+)/;
const DECLARING = new Set(["class", "function", "enum", "interface", "const", "let", "var"]);

export function linkTypeScript(files: SourceFile[], spare: SourceFile[]): Links {
  const [resolver, withSpare] = [new Resolver(files), new Resolver([...files, ...spare])];
  const tokens = perFile(({ text }) => tokensOf(text));
  return {
    usesOf: perFile((file) =>
      specifiersIn(tokens(file)).flatMap((specifier) => {
        const found = withSpare.resolve(specifier, file.path);
        // An import of `vitest` or of a package's `config` doesn't mean a test or a tool's file of that name.
        const isMeant = found?.exact || found?.files[0]?.name.endsWith(".d.ts");
        return (isMeant ? found : resolver.resolve(specifier, file.path)) ?? [];
      }),
    ),
    declaredIn: (file) =>
      tokens(file).filter(
        (_, at, all) => DECLARING.has(all[at - 1] ?? "") && [all[at - 2], all[at - 3]].includes("export"),
      ),
    claimsOf: () => [],
    forCompiler: (file) => file,
  };
}

export function specifiersOf(text: string): string[] {
  return specifiersIn(tokensOf(text));
}

function specifiersIn(tokens: string[]): string[] {
  return tokens.flatMap((token, at) => {
    const [callee, before] = [tokens[at - 2], tokens[at - 1]];
    const isCalled = before === "(" && (callee === "require" || callee === "import");
    return /^["'`]./.test(token) && (isCalled || before === "from" || before === "import") ? [token.slice(1, -1)] : [];
  });
}

/** Words, strings and signs, without comments or the text of regular expressions. */
function tokensOf(text: string): string[] {
  const tokens: string[] = [];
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
    const [token] = match;
    if (token === "{") braces.push(false);
    if (token === "`" || (token === "}" && braces.pop())) {
      const rest = take(TEMPLATE_TEXT);
      if (rest.endsWith("${")) braces.push(true);
      tokens.push(rest.endsWith("${") ? "{" : token + rest);
    } else if (token === "/" && BEFORE_REGEX.test(tokens.at(-1) ?? "")) tokens.push(token + take(REGEX_TEXT));
    else if (!/^\/[/*]/.test(token)) tokens.push(token);
    else if (REFERENCE.test(token)) tokens.push("import", `"./${REFERENCE.exec(token)?.[1]}"`);
  }
  return tokens;
}
