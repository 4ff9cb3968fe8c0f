import { ts } from "ts-morph";
import type { Finding } from "../../../model/source.ts";
import { helperNamed } from "../../../model/support.ts";
import { SUITE_GLOBALS } from "../frameworks.ts";
import { isRelative } from "../program.ts";
import type { Unit } from "./host.ts";

/** Errors that arise only because we emit CommonJS: top-level `await`, `import.meta`, or a name such as `require`. */
const ABOUT_COMMON_JS = new Set([1343, 1378, 1432, 2441, 2854]);
const MODULE_NOT_FOUND = new Set([2307, 2882]);
const NAME_NOT_FOUND = new Set([2304, 2503, 2552, 2582, 2593]);
const MAX_MESSAGE_CHARACTERS = 1000;

/** A file's syntax errors or, if it has none, its type errors. As under vitest, a suite's types are not checked. */
export function errorsOf(program: ts.Program, { name, tree }: Unit, isSuite: boolean): Finding[] {
  const syntax = program.getSyntacticDiagnostics(tree);
  return (syntax.length > 0 || isSuite ? syntax : program.getSemanticDiagnostics(tree))
    .filter((diagnostic) => diagnostic.category === ts.DiagnosticCategory.Error && !isCausedByHarness(diagnostic, tree))
    .filter((diagnostic) => helperNamed(name) === undefined || !isAboutSuiteGlobal(diagnostic, tree))
    .sort((one, other) => (one.start ?? 0) - (other.start ?? 0))
    .map(({ start, messageText }) => ({
      file: name,
      line: tree.getLineAndCharacterOfPosition(start ?? 0).line + 1,
      message: ts
        .flattenDiagnosticMessageText(messageText, "\n")
        .replaceAll("/submission/", "./")
        .replaceAll("/libraries/node_modules/", "")
        .slice(0, MAX_MESSAGE_CHARACTERS),
    }));
}

/**
 * Whether the student would not get this error on their own machine. A package that we lack is no compile error, and
 * runs that load it go to a person instead.
 */
function isCausedByHarness({ code, start = 0 }: ts.Diagnostic, tree: ts.SourceFile): boolean {
  return ABOUT_COMMON_JS.has(code) || (MODULE_NOT_FOUND.has(code) && !isRelative(tree.text.charAt(start + 1)));
}

function isAboutSuiteGlobal({ code, start = 0, length = 0 }: ts.Diagnostic, tree: ts.SourceFile): boolean {
  return NAME_NOT_FOUND.has(code) && SUITE_GLOBALS.includes(tree.text.slice(start, start + length));
}
