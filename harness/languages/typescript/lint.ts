import pLimit, { type LimitFunction } from "p-limit";
import type { LintConfig } from "../../model/check.ts";
import { HarnessError } from "../../model/errors.ts";
import { locationOf } from "../../model/source.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import type { LintedFile, LintResult, ToolchainOptions } from "../toolchain.ts";
import { type Job, type Layout, lintAll } from "./biome.ts";

/** With any of these, what Biome finds may depend on a file's path. */
const BY_PATH = /"(includes|extends|plugins)"/;

/** Runs Biome. Requests that arrive together share one process, because starting it is most of the cost. */
export class Linter {
  readonly #isolation: Isolation;
  readonly #limit: LimitFunction;
  readonly #batches = new Map<LintConfig, { jobs: Job[]; lints: Promise<LintResult[]> }>();

  constructor({ isolation, jobs }: ToolchainOptions) {
    this.#isolation = isolation;
    this.#limit = pLimit(jobs);
  }

  async lint(own: LintedFile[], config: LintConfig): Promise<LintResult> {
    if (own.length === 0) return { findings: [], unparsed: [] };
    const job = { own, layout: fromProject(own) };
    // If a batch fails, each submission in it is linted alone, so that one student can't affect another.
    const shared = BY_PATH.test(config.text) ? undefined : await this.#join(job, config).catch(() => undefined);
    return shared ?? this.#limit(async () => (await this.#alone(job, config)) ?? this.#oneByOne(job, config));
  }

  async #join(job: Job, config: LintConfig): Promise<LintResult | undefined> {
    const jobs: Job[] = [];
    const batch = this.#batches.get(config) ?? {
      jobs,
      lints: Promise.resolve().then(() => {
        this.#batches.delete(config);
        return jobs.length > 1 ? lintAll(jobs, config, this.#isolation) : [];
      }),
    };
    this.#batches.set(config, batch);
    const index = batch.jobs.push(job) - 1;
    return (await batch.lints)[index];
  }

  async #alone(job: Job, config: LintConfig): Promise<LintResult | undefined> {
    return (await lintAll([job], config, this.#isolation))[0];
  }

  /** A file can't escape the audit by its folder. One that is left out even in `src` is exempt by its name. */
  async #oneByOne({ own, layout: usual }: Job, config: LintConfig): Promise<LintResult> {
    const layouts: Layout[] = [usual, locationOf, ({ name }) => `src/${name}`];
    const results: LintResult[] = [];
    for (const file of own) {
      let result: LintResult | undefined;
      for (const layout of layouts) result ??= await this.#alone({ own, layout, only: [file] }, config);
      if (result !== undefined) results.push(result);
    }
    if (results.length === 0) {
      const advice = 'See its "includes" and "enabled".';
      throw new HarnessError(`Not graded, because ${config.path} keeps Biome from linting the files. ${advice}`);
    }
    return { findings: results.flatMap((one) => one.findings), unparsed: results.flatMap((one) => one.unparsed) };
  }
}

/** The folder that holds `src` is the project, so the folders that a zip or a repository puts around it don't count. */
function fromProject(own: LintedFile[]): Layout {
  const project = /^(?:[^/]*\/)*?(?=src\/)/.exec(own[0]?.path ?? "")?.[0] ?? "";
  const start = own.every(({ path }) => path.startsWith(project)) ? project.length : 0;
  return (file) => locationOf(file).slice(start);
}
