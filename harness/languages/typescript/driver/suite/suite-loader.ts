import { types } from "node:util";
import type { Finding } from "../../../../model/source.ts";
import { helperNamed } from "../../../../model/support.ts";
import type { Modules } from "../../framework/host.ts";
import { FRAMEWORKS, SUITE_GLOBALS } from "../../frameworks.ts";
import type { ImportKind } from "../../libraries/resolve.ts";
import { isRelative, type Module, type Scope } from "../../program.ts";
import { seenByHelper } from "../helper-imports.ts";
import { Loader, missingFile, namespaceOf } from "../loader.ts";
import { haltIfFatal } from "../thrown.ts";

/** Thrown while a suite declares its tests, so that only the group that needs the file is blocked. */
export class BlockedError extends Error {
  readonly finding: Finding;

  constructor(finding: Finding) {
    super(finding.message);
    this.finding = finding;
  }
}

interface Mock {
  create: () => unknown;
  needsActual: boolean;
  made?: { exports: unknown };
}

/** Loads a suite. It adds the framework and module mocks, and lets a broken file stop only the tests that use it. */
export class SuiteLoader extends Loader {
  framework: Record<string, unknown> = {};
  readonly #mocks = new Map<Module | string, Mock>();
  readonly #thrown = new Map<Module, unknown>();
  #isCollecting = true;

  endCollection(): void {
    this.#isCollecting = false;
  }

  modulesFor(suite: Module): Modules {
    return {
      mock: (specifier, create, needsActual) => this.#mocks.set(this.#keyOf(specifier, suite), { create, needsActual }),
      unmock: (specifier) => this.#mocks.delete(this.#keyOf(specifier, suite)),
      requireActual: (specifier) => super.importOf(specifier, suite, "require"),
      importActual: async (specifier) => namespaceOf(super.importOf(specifier, suite, "import")),
      requireMock: (specifier) => this.importOf(specifier, suite, "require"),
      reset: () => this.forgetAllBut(suite),
    };
  }

  override async load(module: Module): Promise<void> {
    if (!module.hoists) await this.#prepare(module, new Set([module]));
    await this.start(module);
  }

  protected override async importLater(specifier: string, from: Module): Promise<unknown> {
    const mock = this.#mocks.get(this.#keyOf(specifier, from));
    if (mock !== undefined) await this.#settle(mock);
    else if (!this.#isFramework(specifier, from)) return super.importLater(specifier, from);
    return namespaceOf(this.importOf(specifier, from, "require"));
  }

  protected override importOf(specifier: string, from: Module | undefined, kind: ImportKind): unknown {
    if (from === undefined) return super.importOf(specifier, from, kind);
    if (this.#isFramework(specifier, from)) return this.framework;
    const key = this.#keyOf(specifier, from);
    const mock = this.#mocks.get(key);
    if (kind === "import" && isHelper(from)) {
      const finding = this.#blockerOf(specifier, from, new Set());
      if (finding !== undefined) return failingOnUse(() => this.#block(finding));
    }
    if (mock !== undefined) {
      const exports = this.#exportsOfMock(mock);
      if (types.isPromise(exports))
        this.context.recorder.halt({
          kind: "unsupported",
          what: "an async mock of a module that is loaded with require",
        });
      return mock.needsActual && typeof key !== "string" && isHelper(from) ? seenByHelper(key, exports) : exports;
    }
    // A test that loads a file itself means to run its top level, with the test's dice.
    if (typeof key === "string" || isHelper(key) || !isHelper(from) || !this.#isCollecting)
      return super.importOf(specifier, from, kind);
    return this.#importStudents(specifier, key, from, kind);
  }

  protected override scopeOf(module: Module): Scope {
    const scope = super.scopeOf(module);
    if (!isHelper(module)) return scope;
    const globals = Object.fromEntries(SUITE_GLOBALS.map((name) => [name, this.framework[name]]));
    return { ...scope, ...globals, __imports: () => this.#prepare(module, new Set([module])) };
  }

  /** What the file throws as it loads is kept for the tests that use it. */
  #importStudents(specifier: string, module: Module, from: Module, kind: ImportKind): unknown {
    try {
      if (!this.#thrown.has(module))
        return this.context.dice.withoutConsumingNow(() => super.importOf(specifier, from, kind));
    } catch (error) {
      haltIfFatal(this.context, error);
      this.#thrown.set(module, error);
    }
    return failingOnUse(() => {
      throw this.#thrown.get(module);
    });
  }

  /** Does all that a file's imports have to wait for: async mocks, and files with a top-level `await`. */
  async #prepare(module: Module, seen: Set<Module>): Promise<void> {
    for (const specifier of module.imports) {
      if (this.#isFramework(specifier, module) || this.#blockerOf(specifier, module, new Set())) continue;
      const key = this.#keyOf(specifier, module);
      const mock = this.#mocks.get(key);
      if (mock !== undefined) await this.#settle(mock);
      else if (typeof key !== "string" && !seen.has(key)) {
        if (!key.hoists) await this.#prepare(key, seen.add(key));
        if (key.awaits) await this.start(key);
      }
    }
  }

  async #settle(mock: Mock): Promise<void> {
    const exports = this.#exportsOfMock(mock);
    if (types.isPromise(exports)) mock.made = { exports: await exports };
  }

  #exportsOfMock(mock: Mock): unknown {
    mock.made ??= { exports: mock.create() };
    return mock.made.exports;
  }

  /** Why an import can't be loaded. A helper's own imports don't count, since each of those fails only when used. */
  #blockerOf(specifier: string, from: Module, seen: Set<Module>): Finding | undefined {
    const key = this.#keyOf(specifier, from);
    if (this.#mocks.get(key)?.needsActual === false) return undefined;
    if (typeof key === "string") return isRelative(specifier) ? missingFile(specifier) : undefined;
    if (key.blocked !== undefined || isHelper(key) || seen.has(key)) return key.blocked;
    seen.add(key);
    for (const next of key.imports) {
      const finding = this.#blockerOf(next, key, seen);
      if (finding !== undefined) return finding;
    }
    return undefined;
  }

  #block(finding: Finding): never {
    if (this.#isCollecting) throw new BlockedError(finding);
    return this.context.recorder.halt({ kind: "blocked", finding });
  }

  #keyOf(specifier: string, from: Module): Module | string {
    const { packages, code } = this.context;
    return (packages.has(specifier) ? undefined : code.find(specifier, from)) ?? specifier.replace(/^node:/, "");
  }

  #isFramework(specifier: string, from: Module): boolean {
    return !from.own && FRAMEWORKS.includes(specifier);
  }
}

function isHelper({ name }: Module): boolean {
  return helperNamed(name) !== undefined;
}

/** Compiled code reads an imported name where it uses it, so exports like these stop only the code that needs them. */
function failingOnUse(fail: () => never): object {
  return new Proxy({}, { get: (_, key) => key === "__esModule" || fail(), ownKeys: fail });
}
