import type { LanguageDescriptor } from "../languages/descriptor.ts";
import { languageOf } from "../languages/index.ts";
import { studentLinesOf } from "../languages/starter.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { SourceFile } from "../model/source.ts";
import { decodeText } from "../text/encoding.ts";
import type { Files } from "./files.ts";

// In characters of code. Less than this turns up by chance, as a signature or an example of a call does.
const SHORTEST_BLOCK = 60;
const SHORTEST_STRETCH = 200;

interface Secret {
  what: string;
  isIn(text: string, code: string): boolean;
}

/** The first thing in these files that students must not get, as a sentence. Every language's solution counts. */
export function findLeak(files: Files, variants: LanguageVariant[], hiddenIds: string[]): string | undefined {
  const hiddenChecks = hiddenIds.map((id): Secret => {
    const start = new RegExp(`^\\s*-\\s*\\{?\\s*id:\\s*["']?${id.replaceAll(".", "\\.")}["']?\\s*([,}#]|$)`, "m");
    return { what: `the hidden check "${id}"`, isIn: (text) => start.test(text) };
  });
  const languages = variants.map((variant) => {
    const language = languageOf(variant.language);
    const marker = new RegExp(`${language.comments.line}\\s*BEGIN SOLUTION\\s*$`, "m");
    const secrets: Secret[] = [
      ...variant.referenceFiles.flatMap((file) => passagesOf(file, variant)),
      ...hiddenChecks,
      { what: `code marked "${language.comments.line} BEGIN SOLUTION"`, isIn: (text) => marker.test(text) },
    ];
    return { language, secrets };
  });
  for (const [name, content] of Object.entries(files)) {
    // A null byte near the start marks binary data, unless it follows the byte order mark of UTF-16.
    if (typeof content !== "string" && content.subarray(0, 8000).includes(0) && (content[0] ?? 0) < 0xfe) continue;
    const text = typeof content === "string" ? content : decodeText(content, name).text;
    for (const { language, secrets } of languages) {
      const code = codeLinesOf(text, language).join("");
      const secret = secrets.find(({ isIn }) => isIn(text, code));
      if (secret !== undefined) return `${name} would hold ${secret.what}.`;
    }
  }
  return undefined;
}

/** Each block that students write, and each long stretch of one. */
function passagesOf(file: SourceFile, variant: LanguageVariant): Secret[] {
  const written = studentLinesOf(file, variant);
  const lines = codeLinesOf(file.text, languageOf(variant.language));
  return [...written].flatMap((first) => {
    let passage = "";
    for (let line = first; written.has(line) && passage.length < SHORTEST_STRETCH; line++) passage += lines[line - 1];
    if (passage.length < (written.has(first - 1) ? SHORTEST_STRETCH : SHORTEST_BLOCK)) return [];
    return {
      what: `the solution, from ${file.name}:${first} on`,
      isIn: (_: string, code: string) => code.includes(passage),
    };
  });
}

/** Each line without what a copy may change and still be a copy: spacing, comments and imports. */
function codeLinesOf(text: string, { boilerplate, comments }: LanguageDescriptor): string[] {
  const ignored = new RegExp(`${comments.line}.*|\\s+`, "g");
  return text.split("\n").map((line) => (boilerplate.test(line) ? "" : line.replace(ignored, "")));
}
