import type { Site } from "../model/site.ts";

/** A site's code, and the operators that touch it on either side. */
export interface SiteCode {
  code: string;
  beside: string[];
}

/** For each kind of site, what may stand in its place, in any language. The compiler weeds out what doesn't fit. */
export const MUTATIONS: Record<Site["kind"], (spot: SiteCode) => string[]> = {
  operator: ({ code }) => OPERATORS[code] ?? [],
  number: neighbours,
  text: ({ code }) => [misspelt(code)],
  boolean: ({ code }) => [code === "true" ? "false" : "true"],
  condition: constants,
  statement: () => ["/* dropped */;"],
};

/** A comparison has its boundary moved, and is turned round. */
const OPERATORS: Record<string, string[]> = {
  "<": ["<=", ">="],
  "<=": ["<", ">"],
  ">": [">=", "<="],
  ">=": [">", "<"],
  "==": ["!="],
  "!=": ["=="],
  "===": ["!=="],
  "!==": ["==="],
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "*": ["+", "/"],
  "/": ["*"],
  "%": ["/"],
  "**": ["*"],
  "&": ["|"],
  "|": ["&"],
  "^": ["&"],
  "<<": [">>"],
  ">>": ["<<"],
  ">>>": ["<<"],
  "++": ["--"],
  "--": ["++"],
  "+=": ["-=", "="],
  "-=": ["+=", "="],
  "*=": ["+=", "="],
  "/=": ["*=", "="],
  "%=": ["/=", "="],
};

function neighbours({ code }: SiteCode): string[] {
  const [, whole, rest] = /^(0|[1-9]\d*)(\.\d*[dfDF]?|[dflnDFL]?)$/.exec(code.replaceAll("_", "")) ?? [];
  if (whole === undefined) return [`(${code} + 1)`, `(${code} - 1)`];
  return [BigInt(whole) + 1n, BigInt(whole) - 1n].filter((value) => value >= 0n).map((value) => `${value}${rest}`);
}

/** The least change that a check of the wording must notice: a letter more, or no spacing. */
function misspelt(literal: string): string {
  // One character between single quotes may be a char, which can be neither longer nor empty.
  if (/^'(.|\\.)'$/.test(literal)) return literal === "'X'" ? "'Y'" : "'X'";
  const quote = literal.startsWith('"""') ? '"""' : literal.slice(0, 1);
  const content = literal.slice(quote.length, -quote.length);
  return quote.length === 1 && /^(\s|\\[nrt])+$/.test(content) ? quote + quote : `${quote}${content}X${quote}`;
}

/** An operand only drops out. Its other constant would settle the whole test, which has its own mutants. */
function constants({ beside }: SiteCode): string[] {
  if (beside.includes("&&")) return ["true"];
  return beside.includes("||") ? ["false"] : ["true", "false"];
}
