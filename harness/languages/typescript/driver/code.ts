import path from "node:path";
import { Script } from "node:vm";
import type { Place } from "../../../model/source.ts";
import { helperNamed, helperNameOf } from "../../../model/support.ts";
import { lineAt, type Module } from "../program.ts";
import { BuildResolver } from "../resolve.ts";

/** The scratch folder. The student's files appear to be in it, but exist only in memory. */
export const FOLDER: string = process.cwd();

const scripts = new WeakMap<Module, Script>();

/** The compiled submission, which is shared by all runs. */
export class Code {
  readonly modules: Module[];
  readonly #found = new Map<string, Module | undefined>();
  readonly #resolver: BuildResolver<Module>;
  #changed: { changes: string; code: Code } | undefined;

  constructor(modules: Module[]) {
    this.modules = modules;
    this.#resolver = new BuildResolver(modules);
  }

  /** The code with a mutant's modules in place of its own. See `changes.ts`. */
  changedBy(changes: string | undefined): Code {
    if (changes === undefined) return this;
    if (this.#changed?.changes !== changes) {
      const byName = new Map((JSON.parse(changes) as Module[]).map((module) => [module.name, module]));
      this.#changed = { changes, code: new Code(this.modules.map((module) => byName.get(module.name) ?? module)) };
    }
    return this.#changed.code;
  }

  /** The file that an import in `from` means. Without `from`, it is the file that the spec means by this name. */
  find(specifier: string, from?: Module): Module | undefined {
    const key = `${from?.name}\0${specifier}`;
    if (!this.#found.has(key)) {
      const named = from
        ? undefined
        : this.modules.find(({ name }) => `./${(helperNamed(name) ?? name).replace(/\.[^.]*$/, "")}` === specifier);
      this.#found.set(key, named ?? this.#resolver.resolve(specifier, from));
    }
    return this.#found.get(key);
  }

  /** The helper that a step means by a name, whatever the student's files export. */
  helperFor(name: string): Module | undefined {
    const helpers = this.modules.filter((module) => helperNamed(module.name) !== undefined);
    return (
      helpers.find(({ exports }) => exports.some(([exported]) => exported === name)) ??
      // A syntax error may have hidden the export from the compiler.
      helpers.find((module) => module.blocked !== undefined && module.name === helperNameOf(`${name}.ts`))
    );
  }

  scriptOf(module: Module): Script {
    const script = scripts.get(module) ?? new Script(module.code, { filename: pathOf(module.name) });
    scripts.set(module, script);
    return script;
  }

  /** The innermost frame of a stack trace that is in the student's own files, or in those that `counts` picks. */
  placeIn(stack: string = new Error().stack ?? "", counts = ({ own }: Module): boolean => own): Place | undefined {
    for (const [, file = "", row, column] of stack.matchAll(/^ +at (.*):(\d+):(\d+)\)?$/gm)) {
      const module = this.modules.find((one) => counts(one) && file.endsWith(pathOf(one.name)));
      if (module !== undefined) return { file: module.name, line: lineAt(module, Number(row), Number(column)) };
    }
    return undefined;
  }
}

export function pathOf(name: string): string {
  return FOLDER + path.sep + name.replace(/^\.\//, "_/");
}
