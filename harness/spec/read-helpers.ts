import { languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { type Language, type SourceFile, stemOf } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { Helper } from "../model/support.ts";
import { suitesOf } from "./read-suite.ts";

interface Surroundings {
  checks: Check[];
  /** The reference, with the provided files. */
  solution: SourceFile[];
  /** The files under `submit` and `provided`. */
  named: string[];
  language: Language;
  /** Given by a copy of the lab, which has no reference to find them in. */
  labNames?: string[];
}

/** The files that `helpers` lists, each with its entry. */
export function helperFilesOf(
  list: SpecNode | undefined,
  named: string[],
  fileOf: (item: SpecNode) => SourceFile,
): Map<SourceFile, SpecNode> {
  return new Map(
    (list?.items() ?? []).map((item) => {
      if (named.includes(item.text))
        item.fail(`${item.text} is also under "submit" or "provided". A helper is never among a student's files.`);
      return [fileOf(item), item];
    }),
  );
}

/** Finds which checks use each helper, since that decides who may be given it. */
export function linkHelpers(
  files: Map<SourceFile, SpecNode>,
  surroundings: Surroundings,
): Pick<LanguageVariant, "helpers" | "labNames"> {
  if (files.size === 0) return { helpers: [], labNames: [] };
  const { checks, solution, language } = surroundings;
  const { namesOffered, usesFile } = languageOf(language);
  for (const [file, item] of files) refuseUnlisted(file, item, surroundings);

  const helpers = [...files.keys()].map((file): Helper => ({ ...file, usedBy: [] }));
  const stems = helpers.map(({ name }) => stemOf(name));
  const ofLab = new Set(surroundings.labNames ?? solution.flatMap(({ text }) => namesOffered(text)));
  const isLabs = (name: string): boolean => ofLab.has(name) && !stems.includes(name);
  const offered = new Map(helpers.map((helper) => [helper, [stemOf(helper.name), ...namesOffered(helper.text)]]));
  for (const check of checks) {
    const names = namesUsedBy(check);
    const isUsed = (helper: Helper): boolean =>
      offered.get(helper)?.some((name) => names.has(name) && !isLabs(name)) ||
      suitesOf(check).some(({ text }) => usesFile(text, helper));
    const used = new Set(helpers.filter(isUsed));
    // A set's loop also visits what is added during it.
    for (const user of used) {
      user.usedBy.push(check.id);
      for (const other of helpers) if (usesFile(user.text, other)) used.add(other);
    }
  }
  return { helpers, labNames: [...new Set([...offered.values()].flat().filter(isLabs))] };
}

/** A file that only a helper uses would pass for part of the solution, and every student would then lack it. */
function refuseUnlisted(helper: SourceFile, item: SpecNode, { solution, named, language }: Surroundings): void {
  const { usesFile } = languageOf(language);
  const unlisted = solution.find(
    (file) =>
      !named.includes(stemOf(file.name)) &&
      usesFile(helper.text, file) &&
      !solution.some((other) => other !== file && usesFile(other.text, file)),
  );
  if (unlisted !== undefined)
    item.fail(`${helper.name} uses ${unlisted.name}. List that under "helpers", "provided" or "submit" too.`);
}

/** The classes, functions and programs that a check's code names. Its own variables and its texts are not among them. */
function namesUsedBy({ cases }: Check): Set<string> {
  const [names, variables] = [new Set<string>(), new Set<string>()];
  const pending: unknown[] = [...cases];
  while (pending.length > 0) {
    const node = pending.pop();
    if (typeof node !== "object" || node === null) continue;
    const { kind, name, type, enumType, program } = node as Record<string, unknown>;
    if (kind === "declare") variables.add(String(name));
    const named = [
      (kind === "name" || kind === "program") && name,
      // This may be the last part of a qualified name.
      kind === "member" && /^\p{Lu}/u.test(String(name)) && name,
      ["new", "cast", "throws", "enum"].includes(String(kind)) && type,
      enumType,
      program,
    ];
    for (const text of named)
      if (typeof text === "string") for (const word of text.match(/[\p{L}\d_$]+/gu) ?? []) names.add(word);
    for (const child of Object.values(node)) pending.push(child);
  }
  return new Set([...names].filter((name) => !variables.has(name)));
}
