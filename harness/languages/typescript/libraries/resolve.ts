// The driver bundles this file.
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { exports as exportsOf, imports as importsOf, type Package } from "resolve.exports";

/** An ES module's CommonJS form is in a file beside it, whose name has this added. */
export const CONVERTED = ".labgrade";

/** The two can be given different files of one package. */
export type ImportKind = "import" | "require";

export function packageNameOf(specifier: string): string {
  return specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
}

export function isFile(file: string): boolean {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() === true;
  } catch {
    return false;
  }
}

/** Resolves imports as Node does, but looks at nothing outside one folder. */
export class Resolver {
  readonly #root: string;
  readonly #found = new Map<string, string | undefined>();

  constructor(root: string) {
    this.#root = root;
  }

  /** `from` is the importing file's folder. */
  resolve(specifier: string, kind: ImportKind, from: string = this.#root): string | undefined {
    const key = `${kind}\n${from}\n${specifier}`;
    if (!this.#found.has(key)) this.#found.set(key, this.#resolve(specifier, kind, from));
    return this.#found.get(key);
  }

  #resolve(specifier: string, kind: ImportKind, from: string): string | undefined {
    if (specifier.startsWith(".") || path.isAbsolute(specifier)) {
      const target = path.resolve(from, specifier);
      return this.#holds(target) ? fileAt(target) : undefined;
    }
    const name = packageNameOf(specifier);
    for (let folder = from; this.#holds(folder); folder = path.dirname(folder)) {
      if (specifier.startsWith("#") && isFile(path.join(folder, "package.json"))) {
        const [target] = mapped(importsOf, manifestIn(folder), specifier, kind);
        return target && this.resolve(target, kind, folder);
      }
      const installed = path.join(folder, "node_modules", name);
      if (this.#holds(installed) && isFile(path.join(installed, "package.json"))) {
        const subpath = `.${specifier.slice(name.length)}`;
        return this.#holds(path.join(installed, subpath)) ? entryOf(installed, subpath, kind) : undefined;
      }
    }
    return undefined;
  }

  #holds(file: string): boolean {
    return (file + path.sep).startsWith(this.#root + path.sep);
  }
}

/** The file that a subpath of a package, such as `.` or `./fp`, stands for. */
export function entryOf(folder: string, subpath: string, kind: ImportKind): string | undefined {
  const manifest = manifestIn(folder);
  if (!manifest.exports) return subpath === "." ? mainOf(folder) : fileAt(path.join(folder, subpath));
  return mapped(exportsOf, manifest, subpath, kind)
    .map((target) => path.join(folder, target))
    .find(isFile);
}

function mapped(
  map: typeof importsOf | typeof exportsOf,
  manifest: Package,
  entry: string,
  kind: ImportKind,
): string[] {
  try {
    return map(manifest, entry, { require: kind === "require" }) || [];
  } catch {
    // The package doesn't offer this entry.
    return [];
  }
}

function fileAt(target: string): string | undefined {
  return withExtension(target) ?? mainOf(target);
}

function mainOf(folder: string): string | undefined {
  const main = path.join(folder, manifestIn(folder).main || "index");
  return [main, path.join(main, "index"), path.join(folder, "index")].map(withExtension).find(Boolean);
}

function withExtension(target: string): string | undefined {
  return ["", ".js", ".json", ".node"].map((extension) => target + extension).find(isFile);
}

function manifestIn(folder: string): Package {
  const file = path.join(folder, "package.json");
  return (isFile(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))) : {}) as Package;
}
