import { type Meaning, type Meanings, plainName, withoutPackage } from "../../../model/code-name.ts";
import type { CodeName, Use } from "../../../model/outline.ts";

/** The words that `bans` takes beside names, with the statements that each forbids. */
export const KEYWORDS: Map<string, Use["kind"][]> = new Map([
  ["loops", ["for", "while"]],
  ["for", ["for"]],
  ["while", ["while"]],
  ["recursion", []],
]);

/** The packages, classes and methods that a requirement names. */
export function namesIn(requirement: { creates?: string; calls?: string; bans?: string | string[] }): string[] {
  const { creates = [], calls = [], bans = [] } = requirement;
  return [creates, calls, [bans].flat().filter((name) => !KEYWORDS.has(name))].flat();
}

/** Whether a use is of a package, class, method or function, as a spec names them. */
export function isUseOf({ kind, names = [] }: Use, written: string, meanings: Meanings): boolean {
  if (names.length === 0) return false;
  const meaning = meanings[written];
  const wanted = meaning === "lab" ? withoutPackage(plainName(written)) : plainName(written);
  return names.some((name) => fits(name, meaning) && spellingsOf(name, kind, meaning).includes(wanted));
}

/** A student's own `Stack` is not the library's, and the library's is not the lab's. */
function fits({ origin }: CodeName, meaning: Meaning | undefined): boolean {
  if (origin === undefined || meaning === undefined || meaning === "unknown") return true;
  return origin === meaning;
}

function spellingsOf(name: CodeName, kind: Use["kind"], meaning: Meaning | undefined): string[] {
  const { package: home, type, member, indirect } = name;
  const join = (...parts: string[]): string => parts.filter(Boolean).join(".");
  const types = [join(home, type), type, type.slice(type.lastIndexOf(".") + 1)];
  const members = types.map((one) => join(one, member));
  // A constant such as `Math.PI` is no use of its class, but it can be banned by name.
  if (kind === "read") return members;
  const packages = indirect ? [] : home.split(".").map((_, index, parts) => join(...parts.slice(0, index + 1)));
  // What is a function in one language is a method in the other.
  return [...members, ...types, ...packages, meaning === "lab" ? member : ""].filter(Boolean);
}
