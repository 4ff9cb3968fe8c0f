import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { baseNameOf, folderOf } from "../../model/paths.ts";
import { helperNamed, helperNameOf } from "../../model/support.ts";
import { Nearby } from "../nearby.ts";
import { fileNameOf, isJavaScript, isRelative, STAND_INS } from "./program.ts";

const EXTENSION = /(\.d)?\.[cm]?[jt]s$/i;

export interface Resolved<File> {
  /** More than one where nothing tells them apart. */
  files: File[];
  /** Whether the import points to them, rather than only ending in their name. */
  exact: boolean;
}

/** Finds the file that an import means. Staging, the compiler and the driver share it, so that they agree. */
export class Resolver<File extends { name: string; path: string }> {
  readonly #files = new Nearby<File>();

  constructor(files: File[]) {
    for (const file of files) {
      const kind = kindOf(file.name);
      const [named, handedIn] = [stemOf(file.name), stemOf(file.path)];
      // A file that was renamed to suit the lab is still imported by its old name.
      const keys = [
        `name ${named}`,
        `path ${handedIn}`,
        `lower ${named.toLowerCase()}`,
        `lower ${handedIn.toLowerCase()}`,
      ];
      keys.push(`tail ${parentOf(file.path)}/${named}`);
      for (const key of keys) this.#files.add(`${kind} ${key}`, file);
    }
  }

  /** `from` is the path of the importing file. */
  resolve(specifier: string, from: string): Resolved<File> | undefined {
    if (isBuiltin(specifier) || STAND_INS.some((name) => name === specifier)) return undefined;
    const written = specifier.replaceAll("\\", "/");
    const target = posix.join(folderOf(from), written).replace(/^\.\/?$|\/$/, "");
    const stem = stemOf(written.replace(/\/$/, ""));
    if (isRelative(specifier)) {
      const isFolder = /(^|\/)\.{0,2}$/.test(written);
      const files =
        (isFolder ? undefined : this.#first([`name ${stem}`, `path ${stem}`], target, "beside")) ??
        this.#first(["name index"], posix.join(target, "index"), "beside");
      if (files !== undefined) return { files, exact: true };
    }
    // A download from an LMS loses the folders, so an import that points to nothing is matched by its last part.
    const keys = [
      `tail ${parentOf(written)}/${stem}`,
      `name ${stem}`,
      `path ${stem}`,
      `lower ${stem.toLowerCase()}`,
      `tail ${stem}/index`,
    ];
    const files = this.#first(keys, from, "nearest");
    return files && { files, exact: false };
  }

  /** TypeScript comes first, since JavaScript of the same name is what it was compiled to. */
  #first(keys: string[], path: string, where: "beside" | "nearest"): File[] | undefined {
    for (const kind of ["ts", "js", "types"]) {
      for (const key of keys) {
        const files = this.#files[where](`${kind} ${key}`, path);
        if (files !== undefined) return files;
      }
    }
    return undefined;
  }
}

/** Resolves imports in a build. Helpers see each other and the submission, which never sees them. */
export class BuildResolver<File extends { name: string; path: string }> {
  readonly #byName: Map<string, File>;
  readonly #submission: Resolver<File>;

  constructor(files: File[]) {
    this.#byName = new Map(files.map((file) => [file.name, file]));
    this.#submission = new Resolver(files.filter(({ name }) => helperNamed(name) === undefined));
  }

  /** Without `from`, it is the file that the spec means by this name. */
  resolve(specifier: string, from?: File): File | undefined {
    // The lab's folders say nothing of a student's, so the spec and its helpers go by names.
    const isLabs = (from === undefined || helperNamed(from.name) !== undefined) && isRelative(specifier);
    const name = fileNameOf(specifier);
    const names = [helperNameOf(name), name, helperNameOf(name.replace(/\.ts$/, ".js"))];
    const named = isLabs ? names.map((one) => this.#byName.get(one)).find(Boolean) : undefined;
    return named ?? this.#submission.resolve(specifier, from?.path ?? "")?.files[0];
  }
}

function parentOf(path: string): string {
  return baseNameOf(folderOf(path).slice(0, -1));
}

function kindOf(name: string): string {
  if (name.endsWith(".d.ts")) return "types";
  return isJavaScript(name) ? "js" : "ts";
}

export function stemOf(path: string): string {
  return baseNameOf(path).replace(EXTENSION, "");
}
