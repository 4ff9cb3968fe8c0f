import type { LintResult, Toolchain } from "../languages/toolchain.ts";
import type { Check, StyleTest } from "../model/check.ts";
import type { SourceFile } from "../model/source.ts";

type Config = StyleTest["config"];

/**
 * The style audits of work that is waiting its turn. Once one is needed they all start, since a linter can take many
 * students' files for little more than the cost of one's.
 */
export class LintQueue {
  readonly #known = new WeakMap<SourceFile[], Map<Config, Promise<LintResult>>>();
  #waiting: { toolchain: Toolchain; files: SourceFile[]; config: Config }[] = [];

  expect(toolchain: Toolchain, files: SourceFile[], checks: Check[]): void {
    this.#waiting.push(...configsOf(checks).map((config) => ({ toolchain, files, config })));
  }

  of(toolchain: Toolchain, files: SourceFile[], config: Config): Promise<LintResult> {
    if (!this.#known.get(files)?.has(config)) {
      for (const other of this.#waiting.splice(0)) this.#start(other.toolchain, other.files, other.config);
    }
    return this.#start(toolchain, files, config);
  }

  #start(toolchain: Toolchain, files: SourceFile[], config: Config): Promise<LintResult> {
    const known = this.#known.get(files) ?? new Map<Config, Promise<LintResult>>();
    const lint = known.get(config) ?? toolchain.lint(files, config);
    this.#known.set(files, known.set(config, lint));
    // The check that needs it is the one to hear of a failure.
    lint.catch(() => {});
    return lint;
  }
}

export function configsOf(checks: Check[]): Config[] {
  return checks.flatMap(({ tests }) => tests.flatMap((test) => (test.kind === "style" ? [test.config] : [])));
}
