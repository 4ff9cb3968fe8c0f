import type { SourceFile } from "../../model/source.ts";

const NOT_CODE = /\/\/.*|\/\*[\s\S]*?(\*\/|$)|"""[\s\S]*?("""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/g;
/** JUnit's `@MethodSource` names a method of another class in a string, as in "shop.Samples#all". */
const METHOD_IN_STRING = /[".]([\p{L}\d_]+)(?:\$[\p{L}\d_$]+)?#[\p{L}_]/gu;
const TYPE = /\b(?:class|interface|enum|record)\s+([\p{L}\d_$]+)/gu;
const STATIC_METHOD = /\bstatic\s[^;={(]{0,200}?([\p{L}\d_$]+)\s*\(/gu;

/** A file's classes and its static methods. */
export function namesOffered(text: string): string[] {
  const code = text.replace(NOT_CODE, " ");
  return [...code.matchAll(TYPE), ...code.matchAll(STATIC_METHOD)].map(([, name = ""]) => name);
}

export function usesFile(text: string, file: SourceFile): boolean {
  const words = new Set(text.replace(NOT_CODE, " ").match(/[\p{L}\d_$]+/gu));
  for (const [, name = ""] of text.matchAll(METHOD_IN_STRING)) words.add(name);
  let depth = 0;
  for (const part of file.text.replace(NOT_CODE, " ").split(/([{}])/)) {
    depth += Number(part === "{") - Number(part === "}");
    // A nested class is reached only through the class around it.
    if (depth === 0 && [...part.matchAll(TYPE)].some(([, name = ""]) => words.has(name))) return true;
  }
  return false;
}
