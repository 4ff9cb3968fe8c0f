import path from "node:path";
import type { StepResult } from "../../../model/run.ts";
import { type Module, WHOLE_MODULE } from "../program.ts";
import type { RunContext } from "./run-context.ts";
import type { Enum } from "./values.ts";

/** A step names something that isn't there. */
export class MissingNameError extends Error {}

/** Resolves a name in a step: as an earlier step's variable, an export, a JavaScript global or a library's export. */
export class Names {
  readonly #context: RunContext;
  readonly #variables = new Map<string, unknown>();
  readonly #borrowed = new Map<string, boolean>();
  readonly #loaded = new Set<Module>();

  constructor(context: RunContext) {
    this.#context = context;
  }

  declare(name: string, value: unknown): void {
    this.#variables.set(name, value);
  }

  /** The files that export these names, apart from those that an earlier call returned. */
  modulesToLoad(names: string[]): Module[] {
    const modules: Module[] = [];
    for (const name of names) {
      const module = this.#variables.has(name) ? undefined : this.#moduleOf(name);
      if (module === undefined || this.#loaded.has(module)) continue;
      this.#loaded.add(module);
      modules.push(module);
    }
    return modules;
  }

  get(name: string): unknown {
    if (this.#variables.has(name)) return this.#variables.get(name);
    const { code, vmContext, packages } = this.#context;
    const exported = this.#exported(name);
    if (exported !== undefined) return exported;
    const inLibrary = name in vmContext.global ? undefined : packages.exported(name);
    if (inLibrary !== undefined) {
      this.#borrowed.set(name, false);
      return inLibrary;
    }
    const declarer = code.modules.find(({ declares }) => declares.includes(name));
    if (declarer !== undefined) {
      throw new MissingNameError(`${declarer.name} declares ${name} but does not export it. Put "export" before it.`);
    }
    if (name === "undefined") return undefined;
    if (!Object.hasOwn(vmContext.global, name)) throw new MissingNameError(`No file exports ${name}.`);
    this.#borrowed.set(name, true);
    return Reflect.get(vmContext.global, name);
  }

  /** The names that were found outside the lab's files since the last call. */
  takeBorrowed(): StepResult["borrowed"] {
    const borrowed = [...this.#borrowed].map(([name, isCommon]) => ({ name, isCommon }));
    this.#borrowed.clear();
    return borrowed.length === 0 ? undefined : borrowed;
  }

  enumOf(type: string | undefined): Enum | undefined {
    const members = type === undefined ? undefined : (this.#exported(type) ?? this.#context.packages.exported(type));
    if (type === undefined || members === undefined) return undefined;
    // A numeric enum also maps each number back to its name.
    const entries = Object.entries(Object(members)).filter(([key]) => String(Number(key)) !== key);
    return { type, names: new Map(entries.reverse().map(([name, value]) => [value, name])) };
  }

  #exported(name: string): unknown {
    const module = this.#moduleOf(name);
    if (module === undefined) return undefined;
    const exports = this.#context.loader.exportsOf(module);
    const key = module.exports.find(([exported]) => exported === name)?.[1];
    if (key === WHOLE_MODULE) return exports;
    if (key !== undefined) return Reflect.get(Object(exports), key);
    // The compiler doesn't list `module.exports`, or a default export with no name.
    const candidates = [Object(exports)[name], Object(exports).default, exports];
    return candidates.find((value, index) => (index === 0 ? value !== undefined : isCalled(value, name)));
  }

  #moduleOf(name: string): Module | undefined {
    const helper = this.#context.code.helperFor(name);
    if (helper !== undefined) return helper;
    const { modules } = this.#context.code;
    const sameName = modules.find((module) => !module.name.includes("/") && path.parse(module.name).name === name);
    const exporters = modules.filter(({ exports }) => exports.some(([exported]) => exported === name));
    if (sameName !== undefined && (sameName.blocked !== undefined || exporters.includes(sameName))) return sameName;
    const declarers = exporters.filter(({ declares, blocked }) => declares.includes(name) && blocked === undefined);
    return (
      // Where several files declare it, the required files decide, and they come first.
      (declarers.length === 1 ? declarers[0] : undefined) ??
      exporters[0] ??
      sameName ??
      // A syntax error may have hidden the export from the compiler.
      modules.find(({ declares, blocked }) => blocked !== undefined && declares.includes(name) && !(name in globalThis))
    );
  }
}

function isCalled(value: unknown, name: string): boolean {
  return typeof value === "function" && (value.name === name || value.name.startsWith("default"));
}
