import { pathToFileURL } from "node:url";
import type { Finding } from "../../../model/source.ts";
import { helperNamed } from "../../../model/support.ts";
import type { ImportKind } from "../libraries/resolve.ts";
import { fileNameOf, isRelative, type Module, type Scope } from "../program.ts";
import { registrarOf } from "./classes.ts";
import { FOLDER, pathOf } from "./code.ts";
import { seenByHelper } from "./helper-imports.ts";
import { createModule } from "./modules/index.ts";
import type { ModuleLoader, RunContext } from "./run-context.ts";
import { haltIfFatal } from "./thrown.ts";

interface Instance {
  exports: unknown;
  filename: string;
}

/** Loads modules, and runs each of the student's files at most once in a run. */
export class Loader implements ModuleLoader {
  protected readonly context: RunContext;
  readonly #instances = new Map<Module, Instance>();
  readonly #started = new Set<Module>();
  readonly #builtins = new Map<string, unknown>();
  #main: Module | undefined;

  constructor(context: RunContext) {
    this.context = context;
  }

  async loadMain(name: string): Promise<void> {
    this.#main = this.context.code.find(`./${name}`) ?? this.#missing(name);
    await this.load(this.#main);
  }

  /** Like Node with ES modules, this resolves every import before it runs any, and waits for top-level `await`. */
  async load(module: Module): Promise<void> {
    const order: Module[] = [];
    this.#link(module, new Set(), order);
    if (!order.some(({ awaits }) => awaits)) this.start(module);
    else for (const next of order) await this.start(next);
  }

  exportsOf(module: Module): unknown {
    return this.#instanceOf(module).exports;
  }

  readonly require = (specifier: string): unknown => this.importOf(specifier, this.#main, "require");

  protected importOf(specifier: string, from: Module | undefined, kind: ImportKind): unknown {
    const { packages } = this.context;
    if (packages.has(specifier)) return packages.load(specifier, kind);
    const module = this.#resolve(specifier, from);
    if (module === undefined) return this.#builtin(specifier);
    this.start(module);
    const isForHelper = module.own && from !== undefined && helperNamed(from.name) !== undefined;
    return isForHelper ? seenByHelper(module, this.exportsOf(module)) : this.exportsOf(module);
  }

  /** `import()` */
  protected async importLater(specifier: string, from: Module): Promise<unknown> {
    const module = this.#resolve(specifier, from);
    if (module !== undefined) await this.load(module);
    return namespaceOf(this.importOf(specifier, from, "import"));
  }

  /** The next import of any other file runs it again. */
  protected forgetAllBut(kept: Module): void {
    for (const module of this.#started) {
      if (module === kept) continue;
      this.#started.delete(module);
      this.#instances.delete(module);
    }
  }

  #link(module: Module, seen: Set<Module>, order: Module[]): void {
    if (seen.has(module)) return;
    seen.add(module);
    this.#refuseIfBlocked(module);
    for (const specifier of module.imports) {
      const imported = this.#resolve(specifier, module);
      if (imported !== undefined) this.#link(imported, seen, order);
    }
    order.push(module);
  }

  #resolve(specifier: string, from: Module | undefined): Module | undefined {
    if (this.context.packages.has(specifier)) return undefined;
    return this.context.code.find(specifier, from) ?? (isRelative(specifier) ? this.#missing(specifier) : undefined);
  }

  #missing(specifier: string): never {
    return this.context.recorder.halt({ kind: "blocked", finding: missingFile(specifier) });
  }

  #refuseIfBlocked({ blocked }: Module): void {
    if (blocked !== undefined) this.context.recorder.halt({ kind: "blocked", finding: blocked });
  }

  #builtin(specifier: string): unknown {
    const name = specifier.replace(/^node:/, "");
    if (!this.#builtins.has(name)) this.#builtins.set(name, createModule(name, this.context));
    return this.#builtins.get(name);
  }

  protected start(module: Module): Promise<void> | undefined {
    if (this.#started.has(module)) return undefined;
    this.#started.add(module);
    this.#refuseIfBlocked(module);
    return this.context.vmContext.factoryOf(module)(this.scopeOf(module))();
  }

  #instanceOf(module: Module): Instance {
    const instance = this.#instances.get(module) ?? { exports: {}, filename: pathOf(module.name) };
    this.#instances.set(module, instance);
    return instance;
  }

  protected scopeOf(module: Module): Scope {
    const instance = this.#instanceOf(module);
    const { exports, filename } = instance;
    const require = (specifier: string): unknown => this.importOf(specifier, module, "require");
    return {
      exports,
      module: instance,
      require: Object.assign(require, { main: this.#main && this.#instanceOf(this.#main) }),
      __filename: filename,
      __dirname: FOLDER,
      __require: (specifier: string) => this.importOf(specifier, module, "import"),
      __import: (specifier: string) => this.importLater(specifier, module),
      __imports: () => undefined,
      __meta: {
        filename,
        dirname: FOLDER,
        main: module === this.#main,
        get url() {
          return pathToFileURL(filename).href;
        },
      },
      __caught: (error: unknown) => haltIfFatal(this.context, error),
      __class: registrarOf(module),
    };
  }
}

export function missingFile(specifier: string): Finding {
  const file = fileNameOf(specifier);
  return { file, message: `${file} is missing.` };
}

/** What `import()` gives for these exports. */
export function namespaceOf(exports: unknown): unknown {
  return Object(exports).__esModule ? exports : { ...Object(exports), default: exports };
}
