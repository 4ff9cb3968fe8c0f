import { LANGUAGES, languageOf } from "../languages/index.ts";
import type { Toolchain, ToolchainOptions } from "../languages/toolchain.ts";
import type { Language, SourceFile } from "../model/source.ts";
import type { Isolation } from "../sandbox/isolation.ts";

/** The warm toolchain of each language, opened when it is first needed. */
export class Toolchains {
  readonly isolation: Isolation;
  /** How many submissions are graded at once. */
  readonly jobs: number;
  readonly #opened = new Map<Language, Toolchain>();

  constructor({ isolation, jobs }: ToolchainOptions) {
    this.isolation = isolation;
    this.jobs = jobs;
  }

  of(language: Language): Toolchain {
    const toolchain = this.#opened.get(language) ?? languageOf(language).open(this);
    this.#opened.set(language, toolchain);
    return toolchain;
  }

  /** Starts the compiler for these files, so that it warms up while this process is busy with something else. */
  async warmUp(files: SourceFile[]): Promise<void> {
    const language = LANGUAGES.find(({ extension }) => files.some(({ name }) => name.endsWith(extension)));
    if (language === undefined) return;
    const name = `Warm${language.extension}`;
    await this.of(language.id).warmUp({ name, path: name, text: language.emptyClass("Warm") });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#opened.values()].map((toolchain) => toolchain.close()));
  }
}
