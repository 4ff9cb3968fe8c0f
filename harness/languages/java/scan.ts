import { tokensOf } from "./tokens.ts";

const WORD = /^[\p{L}_$]/u;
const DECLARING = new Set(["class", "interface", "enum", "record"]);
const BEFORE_TYPE_PARAMETERS = new Set(
  "{ } ; public protected private static final abstract default synchronized".split(" "),
);
const BEFORE_TYPE = new Set("new instanceof extends implements throws permits super @".split(" "));
const NOT_A_TYPE = new Set("return throw yield assert else case".split(" "));
/** A name with more parts than this is a chain of fields. */
const MAX_PARTS = 24;

/** What a Java file declares and names. */
export interface Scanned {
  /** Empty for the unnamed package. */
  packageName: string;
  /** Without `import` or `static`, and with any `*`. */
  imports: string[];
  topLevel: string[];
  nested: Set<string>;
  /** The simple names after `extends` and `implements`. */
  supertypes: Set<string>;
  /** Dotted names whose first part may be a class or a package, since the file itself gives it no other meaning. */
  names: Set<string>;
}

export function scanJava(text: string): Scanned {
  const tokens = tokensOf(text).map((token) => token.text);
  const scanned: Scanned = {
    packageName: "",
    imports: [],
    topLevel: [],
    nested: new Set(),
    supertypes: new Set(),
    names: new Set(),
  };
  let start = 0;
  let depth = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (token === "package" || token === "import") {
      const [name, end] = dottedAt(tokens, at + (tokens[at + 1] === "static" ? 2 : 1));
      if (token === "package") scanned.packageName = name;
      else scanned.imports.push(name);
      at = end;
      if (depth === 0) start = end + 1;
    } else if (token === "{") depth++;
    else if (token === "}" && depth > 0 && --depth === 0) {
      scanType(tokens.slice(start, at + 1), scanned);
      start = at + 1;
    }
  }
  scanType(tokens.slice(start), scanned);
  return scanned;
}

/** Reads one top-level type, whose nested classes and variables hide other files' classes only inside it. */
function scanType(tokens: string[], scanned: Scanned): void {
  const names: string[] = [];
  const [nested, variables, types] = [new Set<string>(), new Set<string>(), new Set<string>()];
  /** The type parameters in scope, and for each depth of braces those that were declared there. */
  const parameters = new Set<string>();
  const scopes: string[][] = [[]];
  let angles = 0;
  let enumDepth = -1;
  const endDeclaration = (): void => {
    for (const name of scopes.at(-1)?.splice(0) ?? []) parameters.delete(name);
  };
  for (let at = 0; at < tokens.length; at++) {
    const [before = "", token = "", after = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
    if (token === "{") scopes.push([]);
    if (token === "}" || token === ";") {
      if (scopes.length === enumDepth) enumDepth = -1;
      if (token === "}" && scopes.length > 1) scopes.pop();
      endDeclaration();
      angles = 0;
    }
    if (token === "<" && (angles > 0 || BEFORE_TYPE_PARAMETERS.has(before) || DECLARING.has(tokens[at - 2] ?? "")))
      angles++;
    if (token === ">" && angles > 0) angles--;
    // Reflection names a class in a string.
    if (token === "forName" && tokens[at + 2]?.startsWith('"'))
      names.push(tokens[at + 2]?.slice(1, -1).split(".", MAX_PARTS).join(".") ?? "");
    // So does JUnit's `@MethodSource`.
    const [, source] = /^"([\p{L}\d_.]{1,300})(\$[^#]*)?#[\p{L}_]/u.exec(token) ?? [];
    if (source !== undefined && tokens.slice(Math.max(0, at - 8), at).includes("MethodSource")) names.push(source);
    if (!WORD.test(token) || before === ".") continue;

    if (DECLARING.has(before) && tokens[at - 2] !== "." && (before !== "record" || after === "(" || after === "<")) {
      if (scopes.length === 1) scanned.topLevel.push(token);
      else nested.add(token);
      if (before === "enum") enumDepth = scopes.length + 1;
    } else if (angles === 1 && (before === "<" || before === ",")) {
      if (!parameters.has(token)) scopes.at(-1)?.push(token);
      parameters.add(token);
    } else if (scopes.length === enumDepth && /^[{,]$/.test(before) && /^[,;({}]$/.test(after)) variables.add(token);
    else if (isTypeEnd(before) && /^[=;,):]$/.test(after) && (before !== ">" || after === "=")) variables.add(token);
    else if (!parameters.has(token) && !(before === "case" && /^[:,-]$/.test(after))) {
      const [name, end] = dottedAt(tokens, at);
      const isType = BEFORE_TYPE.has(before) || (WORD.test(tokens[end + 1] ?? "") && tokens[end + 1] !== "instanceof");
      if (isType || after === "<" || (after === "[" && tokens[at + 2] === "]")) types.add(token);
      if (before === "extends" || before === "implements") scanned.supertypes.add(token);
      if (after !== "(" || isType) names.push(name);
    }
  }
  for (const name of names) {
    const [first = ""] = name.split(".", 1);
    // A variable may share a package's name, and its scope is not followed, so such a name is kept.
    const isVariable = variables.has(first) && !types.has(first) && (name === first || /^\p{Lu}/u.test(first));
    if (!nested.has(first) && !isVariable) scanned.names.add(name);
  }
  for (const name of nested) scanned.nested.add(name);
}

function isTypeEnd(token: string): boolean {
  return token === "]" || token === ">" || (WORD.test(token) && !BEFORE_TYPE.has(token) && !NOT_A_TYPE.has(token));
}

/** The dotted name that starts here, and the index of its last token. */
function dottedAt(tokens: string[], start: number): [string, number] {
  let end = start;
  while (tokens[end + 1] === "." && end - start < 2 * MAX_PARTS) end += 2;
  return [tokens.slice(start, end + 1).join(""), end];
}
