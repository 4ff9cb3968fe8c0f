import type { Libraries } from "../model/support.ts";
import type { Service } from "../sandbox/service.ts";

/** Keeps one copy of each lab's libraries, and one compiler for it, since a sandbox's view is fixed when it starts. */
export class LibraryWorkers {
  readonly #prepare: (libraries: Libraries) => Promise<string>;
  readonly #open: (libraries: Libraries | undefined) => Service;
  readonly #folders = new Map<string, Promise<string>>();
  readonly #compilers = new Map<string | undefined, Service>();

  constructor(prepare: (libraries: Libraries) => Promise<string>, open: (libraries: Libraries | undefined) => Service) {
    this.#prepare = prepare;
    this.#open = open;
  }

  async folderOf(libraries: Libraries | undefined): Promise<string | undefined> {
    if (libraries === undefined) return undefined;
    const folder = this.#folders.get(libraries.hash) ?? this.#prepare(libraries);
    this.#folders.set(libraries.hash, folder);
    return folder;
  }

  compilerOf(libraries?: Libraries): Service {
    const compiler = this.#compilers.get(libraries?.hash) ?? this.#open(libraries);
    this.#compilers.set(libraries?.hash, compiler);
    return compiler;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#compilers.values()].map((compiler) => compiler.close()));
  }
}
