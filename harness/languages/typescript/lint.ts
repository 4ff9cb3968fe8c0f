import pLimit, { type LimitFunction } from "p-limit";
import type { SpecFile } from "../../model/check.ts";
import type { SourceFile } from "../../model/source.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import type { LintResult, ToolchainOptions } from "../toolchain.ts";
import { lintAll } from "./biome.ts";

type Config = SpecFile;

/** With any of these, what Biome finds may depend on a file's path. */
const BY_PATH = /"(includes|extends|plugins)"/;

/** Runs Biome. Requests that arrive together share one process, because starting it is most of the cost. */
export class Linter {
  readonly #isolation: Isolation;
  readonly #limit: LimitFunction;
  readonly #batches = new Map<Config, { submissions: SourceFile[][]; lints: Promise<LintResult[]> }>();

  constructor({ isolation, jobs }: ToolchainOptions) {
    this.#isolation = isolation;
    this.#limit = pLimit(jobs);
  }

  async lint(own: SourceFile[], config: Config): Promise<LintResult> {
    if (own.length === 0) return { findings: [], unparsed: [] };
    // If a batch fails, each submission in it is linted alone, so that one student can't affect another.
    const shared = BY_PATH.test(config.text) ? undefined : await this.#join(own, config).catch(() => undefined);
    return shared ?? ((await this.#limit(() => lintAll([own], config, this.#isolation)))[0] as LintResult);
  }

  async #join(own: SourceFile[], config: Config): Promise<LintResult | undefined> {
    const submissions: SourceFile[][] = [];
    const batch = this.#batches.get(config) ?? {
      submissions,
      lints: Promise.resolve().then(() => {
        this.#batches.delete(config);
        return submissions.length > 1 ? lintAll(submissions, config, this.#isolation) : [];
      }),
    };
    this.#batches.set(config, batch);
    const index = batch.submissions.push(own) - 1;
    return (await batch.lints)[index];
  }
}
