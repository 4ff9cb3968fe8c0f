import { languageOf } from "../languages/index.ts";
import { solutionOf } from "../languages/test-files.ts";
import { type Meaning, type Meanings, plainName, withoutPackage } from "../model/code-name.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import type { Outline } from "../model/outline.ts";
import { supportOf } from "./support.ts";
import type { Toolchains } from "./toolchains.ts";

/** The outline of a reference that is built anyway, with its helpers. */
type SharedOutline = (variant: LanguageVariant) => Promise<Outline>;

/** What the names in a lab's structure rules stand for, worked out once for a whole class. */
export class CodeNames {
  readonly #lab: Lab;
  readonly #toolchains: Toolchains;
  readonly #sharedOutline: SharedOutline | undefined;
  readonly #resolved = new Map<LanguageVariant, Promise<Map<string, Meaning>>>();

  constructor(lab: Lab, toolchains: Toolchains, sharedOutline?: SharedOutline) {
    this.#sharedOutline = sharedOutline;
    this.#lab = lab;
    this.#toolchains = toolchains;
  }

  async meaningsOf(variant: LanguageVariant, names: string[]): Promise<Meanings> {
    if (variant.frozen !== undefined) return variant.frozen.meanings ?? {};
    const meanings: [string, Meaning][] = [];
    for (const name of names) meanings.push([name, await this.#meaningOf(name, variant)]);
    return Object.fromEntries(meanings);
  }

  /** One list of bans may serve both languages, so a name needs a meaning in only one of those that list it. */
  async #meaningOf(name: string, variant: LanguageVariant): Promise<Meaning> {
    const meaning = (await this.#resolve(variant)).get(name);
    if (meaning !== undefined) return meaning;
    const listsIt = ({ checks }: LanguageVariant): boolean =>
      checks.some(({ needs }) => needs.codeNames.includes(name));
    for (const other of this.#lab.variants.filter(listsIt)) {
      if ((await this.#resolve(other)).has(name)) return "otherLanguage";
    }
    return "unknown";
  }

  #resolve(variant: LanguageVariant): Promise<Map<string, Meaning>> {
    const resolved = this.#resolved.get(variant) ?? this.#lookUp(variant);
    this.#resolved.set(variant, resolved);
    // The next student gets another try, so that one crash doesn't leave a whole class ungraded.
    resolved.catch(() => this.#resolved.delete(variant));
    return resolved;
  }

  async #lookUp(variant: LanguageVariant): Promise<Map<string, Meaning>> {
    const toolchain = this.#toolchains.of(variant.language);
    // Helpers may need a tool, such as JUnit, that is missing for a language that nobody handed in.
    const shared = variant.helpers.length === 0 ? await this.#sharedOutline?.(variant) : undefined;
    const outline =
      shared ?? (await toolchain.build(solutionOf(variant), variant.provided, supportOf(variant, []))).outline;
    const names = [...new Set(variant.checks.flatMap(({ needs }) => needs.codeNames))];
    const packages = packagesOf(variant);
    const own = namesDeclaredIn(outline);
    const isOwn = (name: string): boolean => {
      const rest = withoutPackage(name);
      return packages.has(name) || (own.has(rest) && (rest === name || packages.has(name.slice(0, -rest.length - 1))));
    };
    const others = names.map(plainName).filter((name) => !isOwn(name));
    const inLibraries = others.length === 0 ? [] : await toolchain.lookUp(others, variant.libraries);
    return new Map(
      names.flatMap((name): [string, Meaning][] => {
        if (isOwn(plainName(name))) return [[name, "lab"]];
        return inLibraries.includes(plainName(name)) ? [[name, "library"]] : [];
      }),
    );
  }
}

function packagesOf({ language, referenceFiles, provided }: LanguageVariant): Set<string> {
  const all = [...referenceFiles, ...provided].map(({ text }) => languageOf(language).packageFolders?.(text) ?? []);
  return new Set(all.flatMap((parts) => parts.map((_, index) => parts.slice(0, index + 1).join("."))));
}

/** Every type, function and method, with the methods that a type inherits. */
function namesDeclaredIn({ types, routines }: Outline): Set<string> {
  const named = routines.filter(({ kind }) => kind === "method" || kind === "function");
  const members = types.flatMap((type) => {
    const owners = [type.name, ...type.extends, ...type.implements];
    const declared = named.filter(({ owner = "" }) => owners.includes(owner)).map(({ name }) => name);
    const implicit = type.kind === "enum" ? ["values", "valueOf", "ordinal", "name", "compareTo"] : [];
    return [...declared, ...implicit, "toString", "equals", "hashCode"].map((name) => `${type.name}.${name}`);
  });
  return new Set([...[...types, ...named].map(({ name }) => name), ...members]);
}
