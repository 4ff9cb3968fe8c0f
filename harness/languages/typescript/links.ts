import type { SourceFile } from "../../model/source.ts";
import { type Links, perFile } from "../uses.ts";
import { Resolver } from "./resolve.ts";
import { tokensOf } from "./tokens.ts";

const DECLARING = new Set(["class", "function", "enum", "interface", "const", "let", "var"]);

export function linkTypeScript(files: SourceFile[], spare: SourceFile[]): Links {
  const [resolver, withSpare] = [new Resolver(files), new Resolver([...files, ...spare])];
  const tokens = perFile(({ text }) => textsOf(text));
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
  return specifiersIn(textsOf(text));
}

function specifiersIn(tokens: string[]): string[] {
  return tokens.flatMap((token, at) => {
    const [callee, before] = [tokens[at - 2], tokens[at - 1]];
    const isCalled = before === "(" && (callee === "require" || callee === "import");
    return /^["'`]./.test(token) && (isCalled || before === "from" || before === "import") ? [token.slice(1, -1)] : [];
  });
}

function textsOf(source: string): string[] {
  return tokensOf(source).map(({ text }) => text);
}
