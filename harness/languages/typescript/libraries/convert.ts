import { compileFunction } from "node:vm";
import { transform } from "sucrase";
import { CONVERTED } from "./resolve.ts";

const MAY_BE_MODULE = /(^|[;}\n])\s*(import|export)\b|\bimport\.meta\b/;
const DECLARES_REQUIRE = /\b(const|let|var|function)\s+require\b/;

/**
 * Gives an ES module's CommonJS form. Node can't load an ES module afresh for each run, and converting it during a run
 * would count against the student's time.
 */
export function convert(name: string, content: Buffer): Record<string, string> {
  if (!/\.m?js$/.test(name)) return {};
  const text = content.toString();
  if (!MAY_BE_MODULE.test(text) || isScript(text)) return {};
  // The converted imports call `require`, so the module's own needs another name.
  const source = DECLARES_REQUIRE.test(text) ? text.replace(/(?<![.\w$"'`])require\b/g, "require$$") : text;
  try {
    const { code } = transform(source, { transforms: ["imports"], disableESTransforms: true, keepUnusedImports: true });
    return { [name + CONVERTED]: code.replace(/\bimport\.meta\b/g, "__meta") };
  } catch {
    // Packages also ship files that Node never loads. A run that does load this one reports it.
    return {};
  }
}

function isScript(text: string): boolean {
  try {
    compileFunction(text);
    return true;
  } catch {
    return false;
  }
}
