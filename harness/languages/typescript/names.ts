import { baseNameOf, type SourceFile } from "../../model/source.ts";
import { fileNameOf } from "./program.ts";

const COMMENT = /^\s*\/\/.*|^\s*\/\*[\s\S]*?\*\//gm;
const DECLARATION =
  /\bexport\s+(?:(?:default|abstract|async|const|let|var|class|enum|namespace|function)\b[\s*]*)+([\p{L}\d_$]+)/gu;
const LIST = /\b(?:export\s*(?:const\s*)?|module\.exports\s*=\s*)[{[]([^}\]]*)/g;
const SPECIFIER = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

/** The names that a file exports. */
export function namesOffered(text: string): string[] {
  const code = text.replace(COMMENT, "");
  const listed = [...code.matchAll(LIST)].flatMap(([, list = ""]) => list.match(/[\p{L}\d_$]+(?=\s*(,|$))/gu) ?? []);
  return [...[...code.matchAll(DECLARATION)].map(([, name = ""]) => name), ...listed];
}

export function usesFile(text: string, { name }: SourceFile): boolean {
  const imports = [...text.replace(COMMENT, "").matchAll(SPECIFIER)];
  return imports.some(([, specifier = ""]) => fileNameOf(specifier) === baseNameOf(name));
}
