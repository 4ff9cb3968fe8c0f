import path from "node:path";
import { Script } from "node:vm";
import type { Place } from "../../../model/source.ts";
import { fileOf, lineAt, type Module } from "../program.ts";

/** The scratch folder. The student's files appear to be in it, but exist only in memory. */
export const FOLDER: string = process.cwd();

/** The compiled submission, which is shared by all runs. */
export class Code {
  readonly modules: Module[];
  readonly #scripts = new Map<Module, Script>();
  readonly #found = new Map<string, Module | undefined>();

  constructor(modules: Module[]) {
    this.modules = modules;
  }

  find(specifier: string): Module | undefined {
    if (!this.#found.has(specifier)) this.#found.set(specifier, fileOf(specifier, this.modules));
    return this.#found.get(specifier);
  }

  scriptOf(module: Module): Script {
    const script = this.#scripts.get(module) ?? new Script(module.code, { filename: pathOf(module.name) });
    this.#scripts.set(module, script);
    return script;
  }

  /** The innermost frame of a stack trace that is in the student's own files. It uses the current stack by default. */
  placeIn(stack: string = new Error().stack ?? ""): Place | undefined {
    for (const [, file = "", row, column] of stack.matchAll(/^ +at (.*):(\d+):(\d+)\)?$/gm)) {
      const module = this.modules.find(({ name, own }) => own && file.endsWith(pathOf(name)));
      if (module !== undefined) return { file: module.name, line: lineAt(module, Number(row), Number(column)) };
    }
    return undefined;
  }
}

export function pathOf(name: string): string {
  return FOLDER + path.sep + name;
}
