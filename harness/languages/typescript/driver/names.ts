import { stemOf } from "../../../model/source.ts";
import type { Module } from "../program.ts";
import type { Enum } from "./values.ts";
import type { World } from "./world.ts";

/** A step names something that isn't there. */
export class Absent extends Error {}

/** What the names in steps mean: an earlier step's variable, else an export, else one of JavaScript's globals. */
export class Names {
  readonly #world: World;
  readonly #variables = new Map<string, unknown>();
  readonly #loaded = new Set<Module>();

  constructor(world: World) {
    this.#world = world;
  }

  declare(name: string, value: unknown): void {
    this.#variables.set(name, value);
  }

  /** The files that hold these names, less those that were asked for before. */
  modulesToLoad(names: string[]): Module[] {
    const modules: Module[] = [];
    for (const name of names) {
      const module = this.#variables.has(name) ? undefined : this.#homeOf(name);
      if (module === undefined || this.#loaded.has(module)) continue;
      this.#loaded.add(module);
      modules.push(module);
    }
    return modules;
  }

  get(name: string): unknown {
    if (this.#variables.has(name)) return this.#variables.get(name);
    const { code, realm } = this.#world;
    const exported = this.#exported(name);
    if (exported !== undefined) return exported;
    const declarer = code.modules.find(({ declares }) => declares.includes(name));
    if (declarer !== undefined) {
      throw new Absent(`${declarer.name} declares ${name} but does not export it. Put "export" before it.`);
    }
    if (name === "undefined" || Object.hasOwn(realm.global, name)) return Reflect.get(realm.global, name);
    throw new Absent(`No file exports ${name}.`);
  }

  enumOf(type: string | undefined): Enum | undefined {
    const members = type === undefined ? undefined : this.#exported(type);
    if (type === undefined || members === undefined) return undefined;
    // A numeric enum also maps each number back to its name.
    const entries = Object.entries(Object(members)).filter(([key]) => String(Number(key)) !== key);
    return { type, names: new Map(entries.reverse().map(([name, value]) => [value, name])) };
  }

  #exported(name: string): unknown {
    const module = this.#homeOf(name);
    if (module === undefined) return undefined;
    const exports = this.#world.loader.exportsOf(module);
    const key = module.exports.find(([exported]) => exported === name)?.[1];
    if (key !== undefined) return Reflect.get(Object(exports), key);
    // The compiler doesn't list `module.exports`, or a default export with no name.
    const candidates = [Object(exports)[name], Object(exports).default, exports];
    return candidates.find((value, index) => (index === 0 ? value !== undefined : isCalled(value, name)));
  }

  #homeOf(name: string): Module | undefined {
    const { modules } = this.#world.code;
    const namesake = modules.find((module) => stemOf(module.name) === name);
    const exporters = modules.filter(({ exports }) => exports.some(([exported]) => exported === name));
    if (namesake !== undefined && (namesake.blocked !== undefined || exporters.includes(namesake))) return namesake;
    return (
      exporters.find(({ declares, blocked }) => declares.includes(name) && blocked === undefined) ??
      exporters[0] ??
      namesake ??
      // A syntax error may have hidden the export from the compiler.
      modules.find(({ declares, blocked }) => blocked !== undefined && declares.includes(name) && !(name in globalThis))
    );
  }
}

function isCalled(value: unknown, name: string): boolean {
  return typeof value === "function" && (value.name === name || value.name.startsWith("default"));
}
