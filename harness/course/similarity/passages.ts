import { WinnowFilter } from "@dodona/dolos-core";
import type { LanguageDescriptor } from "../../languages/descriptor.ts";

/** A method, a field or another declaration, with nothing left in it that a new name, comment or layout changes. */
export interface Passage {
  tokens: string[];
  /** Where each token starts in its file. */
  offsets: number[];
}

/** A hash of the tokens from `start` on. */
export interface Fingerprint {
  hash: number;
  start: number;
}

/** A fingerprint covers this many tokens, which is about two lines. */
export const FINGERPRINT_TOKENS = 16;
/** Dolos keeps at least one fingerprint of this many in a row. */
const WINDOW = 4;
/** How many tokens one kept fingerprint stands for, on average. */
export const TOKENS_PER_FINGERPRINT: number = (WINDOW + 1) / 2;

const SOME = new WinnowFilter(FINGERPRINT_TOKENS, WINDOW);
const EVERY = new WinnowFilter(FINGERPRINT_TOKENS, 1);
const TYPE_WORDS = new Set(["class", "interface", "enum", "record"]);
/** Formatters and editors add and remove these. */
const IGNORED = new Set([";", ",", "const", "let", "var", "final", "readonly"]);

/** Cuts a file at the end of each declaration, so that their order makes no difference. Imports are left out. */
export function passagesOf(source: string, { tokensOf, keywords }: LanguageDescriptor): Passage[] {
  const passages: Passage[] = [];
  let passage: Passage = { tokens: [], offsets: [] };
  /** For each open brace, whether it starts the members of a type. */
  const braces: boolean[] = [];
  let [before, inImport, inTypeHeader] = ["", false, false];
  for (const { text, offset } of tokensOf(source)) {
    const token = keywords.has(text) && before !== "." ? text : kindOf(text);
    before = text;
    if (inImport || token === "import" || token === "package") {
      inImport = token !== ";" && token !== '"';
      continue;
    }
    if (!IGNORED.has(token)) {
      passage.tokens.push(token);
      passage.offsets.push(offset);
    }
    if (token === "{") braces.push(inTypeHeader);
    if (token === "}") braces.pop();
    const isEnd = token === "{" || token === "}" || token === ";";
    inTypeHeader = !isEnd && (inTypeHeader || TYPE_WORDS.has(token));
    if (isEnd && (braces.at(-1) ?? token === "}")) {
      passages.push(passage);
      passage = { tokens: [], offsets: [] };
    }
  }
  return [...passages, passage].filter(({ tokens }) => tokens.length >= FINGERPRINT_TOKENS);
}

export function fingerprintsOf({ tokens }: Passage): Fingerprint[] {
  return SOME.fingerprints(tokens);
}

/** Which fingerprints are kept depends on the code around them, so code that is to be left out needs them all. */
export function everyFingerprintOf({ tokens }: Passage): Fingerprint[] {
  return EVERY.fingerprints(tokens);
}

/** All names are one token, and so are all strings. Numbers and signs stay as they are. */
function kindOf(text: string): string {
  if (/^(["'`]|\$\{|[/}].)/.test(text)) return '"';
  return /^[\p{L}_$]/u.test(text) ? "x" : text;
}
