import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { CONVERTED, type ImportKind, isFile, Resolver } from "../libraries/resolve.ts";
import { isRelative, STAND_INS } from "../program.ts";
import { isSupported } from "./modules/index.ts";
import type { PackageLoader, RunContext } from "./run-context.ts";
import { haltIfFatal, thrownOf } from "./thrown.ts";

/** The arguments are the folder of the lab's libraries, and the names of those that the spec lists. */
const [ROOT, ...LISTED] = process.argv.slice(2);
const resolver = ROOT === undefined ? undefined : new Resolver(ROOT);
const compiled = new Map<string, { script: Script; isModule: boolean }>();

/** Loads the lab's npm packages into one run, so that they use its dice, clock and terminal, and start afresh. */
export class Packages implements PackageLoader {
  readonly #context: RunContext;
  readonly #instances = new Map<string, { exports: unknown }>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  has(specifier: string): boolean {
    return !isRelative(specifier) && this.#entryOf(specifier, "import") !== undefined;
  }

  load(specifier: string, kind: ImportKind): unknown {
    const file = this.#entryOf(specifier, kind) ?? "";
    const { dice, recorder } = this.#context;
    try {
      return dice.unscripted(() => this.#run(file));
    } catch (error) {
      haltIfFatal(this.#context, error);
      const { types, message } = thrownOf(this.#context, error);
      const what = `${specifier} throws ${types[0]} as it loads (${message})`;
      return recorder.halt({ kind: "unsupported", what, isLibraryFault: true });
    }
  }

  exported(name: string): unknown {
    for (const library of LISTED.filter((one) => this.#entryOf(one, "import") !== undefined)) {
      const exports = Object(this.load(library, "import"));
      if (Object.hasOwn(exports, name)) return exports[name];
      const whole = exports.default ?? exports;
      const camelCase = path.posix.basename(library).replace(/[-.](\w)/g, (_, letter: string) => letter.toUpperCase());
      if (name === camelCase || (typeof whole === "function" && whole.name === name)) return whole;
    }
    return undefined;
  }

  #entryOf(specifier: string, kind: ImportKind): string | undefined {
    if (resolver === undefined || isReplaced(specifier)) return undefined;
    return resolver.resolve(specifier, kind) ?? resolver.resolve(specifier, kind === "import" ? "require" : "import");
  }

  #run(file: string): unknown {
    const known = this.#instances.get(file);
    if (known !== undefined) return known.exports;
    const { recorder, vmContext } = this.#context;
    if (file.endsWith(".node")) recorder.halt({ kind: "unsupported", what: "a package with native code" });
    const { script, isModule } = compile(file);
    const folder = path.dirname(file);
    const require = this.#requireFrom(folder, isModule ? "import" : "require");
    const module = { exports: new vmContext.global.Object(), require, filename: file, id: file };
    const meta = isModule && { url: pathToFileURL(file).href, filename: file, dirname: folder };
    this.#instances.set(file, module);
    try {
      const body = vmContext.evaluate(script) as (...scope: unknown[]) => () => void;
      body(module.exports, require, ...(isModule ? [meta] : [module, file, folder])).call(module.exports);
    } catch (error) {
      this.#instances.delete(file);
      throw error;
    }
    return module.exports;
  }

  #requireFrom(folder: string, kind: ImportKind): (specifier: string) => unknown {
    const resolve = (specifier: string): string => {
      const file = resolver?.resolve(specifier, kind, folder);
      if (file === undefined) throw notFound(specifier);
      return file;
    };
    const require = (specifier: string): unknown => {
      if (isReplaced(specifier)) return this.#builtin(specifier.replace(/^node:/, ""));
      const file = resolve(specifier);
      const exports = this.#run(file);
      // To an ES module, a CommonJS module's default export is always the whole of it.
      const isMarked = kind === "import" && !compile(file).isModule && Object(exports).__esModule;
      return isMarked ? { ...Object(exports), __esModule: true, default: exports } : exports;
    };
    return Object.assign(require, { resolve, cache: {} });
  }

  #builtin(name: string): unknown {
    const { loader, recorder } = this.#context;
    if (name === "module") {
      const folderOf = (from: string | URL): string =>
        path.dirname(String(from).startsWith("file:") ? fileURLToPath(from) : String(from));
      return { createRequire: (from: string | URL) => this.#requireFrom(folderOf(from), "require") };
    }
    if (isSupported(name)) return loader.require(name);
    // Packages import modules for features that a lab never uses, so only a call ends the run.
    const halt = (): never => recorder.halt({ kind: "unsupported", what: `the module node:${name}` });
    const unusable: object = new Proxy(Object.bind(undefined), {
      get: (_, key) => (key === "prototype" ? {} : typeof key === "string" && key !== "then" ? unusable : undefined),
      apply: halt,
      construct: halt,
    });
    return unusable;
  }
}

function isReplaced(specifier: string): boolean {
  return isBuiltin(specifier) || STAND_INS.some((name) => name === specifier);
}

/** The inner function lets a file declare its own `module` or `__dirname`. */
function compile(file: string): { script: Script; isModule: boolean } {
  const known = compiled.get(file);
  if (known !== undefined) return known;
  const isModule = isFile(file + CONVERTED);
  const text = new TextDecoder().decode(readFileSync(isModule ? file + CONVERTED : file));
  const body = file.endsWith(".json")
    ? `module.exports = JSON.parse(${JSON.stringify(text)})`
    : text.replace(/^#!/, "//");
  const scope = `exports, require, ${isModule ? "__meta" : "module, __filename, __dirname"}`;
  const result = { script: new Script(`(${scope}) => function () {${body}\n}`, { filename: file }), isModule };
  compiled.set(file, result);
  return result;
}

function notFound(specifier: string): Error {
  return Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
}
