import { setImmediate } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";
import type { BuiltSubmission } from "../checks/built-submission.ts";
import { openToolchains } from "../languages/index.ts";
import type { Toolchain, ToolchainOptions } from "../languages/toolchain.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { EXTENSIONS, LANGUAGES, type Language } from "../model/language.ts";
import type { Outline } from "../model/outline.ts";
import type { Runner } from "../model/run.ts";
import { type SourceFile, stemOf } from "../model/source.ts";
import type { Staged } from "../model/submission.ts";
import type { Launch } from "../sandbox/child.ts";
import type { Isolation } from "../sandbox/isolation.ts";
import { Session } from "../sandbox/session.ts";
import { configsOf, LintQueue } from "./lint-queue.ts";
import { kindOf } from "./score.ts";

/** Built code, with the driver that runs it. Close it when the checks are done. */
export interface OpenSubmission extends BuiltSubmission {
  unconfirmedTimeouts(): number;
  close(): Promise<void>;
}

/** The warm tools of every language, which turn source into work that can be judged. */
export class Toolchains {
  readonly isolation: Isolation;
  readonly byLanguage: Record<Language, Toolchain>;
  readonly #lints = new LintQueue();
  readonly #jobs: LimitFunction;

  constructor(options: ToolchainOptions) {
    this.#jobs = pLimit(options.jobs);
    this.isolation = options.isolation;
    this.byLanguage = openToolchains(options);
  }

  /** Starts the compiler of these files' language, to warm up while this process is busy with something else. */
  async warmUp(files: SourceFile[]): Promise<void> {
    const language = LANGUAGES.find((name) => files.some((file) => file.name.endsWith(EXTENSIONS[name])));
    if (language === undefined) return;
    const name = `Warm${EXTENSIONS[language]}`;
    // Whatever is wrong with the tools, the real build will say.
    this.byLanguage[language].build([{ name, path: name, text: "class Warm { }" }], []).catch(() => {});
    await setImmediate();
  }

  /** Does `job` once fewer than `jobs` are under way. Meanwhile the `coming` checks' audits may join another's. */
  queue<Result>(
    { language }: LanguageVariant,
    files: SourceFile[],
    coming: Check[],
    job: () => Promise<Result>,
  ): Promise<Result> {
    this.#lints.expect(this.byLanguage[language], files, coming);
    return this.#jobs(job);
  }

  /** The driver and the audits that the `coming` checks need start beside the build, rather than after it. */
  async open(
    variant: LanguageVariant,
    { files, missing }: Pick<Staged, "files" | "missing">,
    reference: Runner,
    coming: Check[] = [],
  ): Promise<OpenSubmission> {
    const { limits, provided, language } = variant;
    const toolchain = this.byLanguage[language];
    const building = toolchain.build(files, provided);
    const launch = (): Promise<Launch> => toolchain.driver(limits);
    const session = new Session({
      launch,
      isolation: this.isolation,
      program: async () => (await building).program,
      limits,
    });
    if (coming.some((check) => kindOf(check) === "behaviour")) session.prepare();
    const lint: BuiltSubmission["lint"] = (config) => this.#lints.of(toolchain, files, config);
    const settled = Promise.allSettled(configsOf(coming).map(lint));
    const close = async (): Promise<void> => void (await Promise.all([session.close(), settled]));

    const { outline, errors } = await building.catch(async (error) => {
      await close();
      throw error;
    });
    const nameOf = (name: string): string =>
      chooseName(variant.submit.find((names) => names.includes(name)) ?? [], outline) ?? name;
    const run: Runner = async (runs) => {
      return session.run(
        runs.map((one) =>
          one.task.kind === "program" ? { ...one, task: { ...one.task, name: nameOf(one.task.name) } } : one,
        ),
      );
    };
    return {
      files,
      outline,
      errors,
      missing,
      limits,
      run,
      reference,
      nameOf,
      lint,
      show: (action) => toolchain.show(action),
      unconfirmedTimeouts: () => session.unconfirmedTimeouts,
      close,
    };
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.byLanguage).map((toolchain) => toolchain.close()));
  }
}

/** Where a student handed in several of the names allowed, the one that is a program wins. */
function chooseName(names: string[], { files, routines }: Outline): string | undefined {
  const present = names.filter((name) => files.some((file) => stemOf(file.name) === name));
  const starts = (name: string): boolean =>
    routines.some(
      (routine) =>
        stemOf(routine.file) === name &&
        routine.uses.length > 0 &&
        (routine.owner === undefined ? routine.kind === "body" : routine.name === "main"),
    );
  return present.find(starts) ?? present[0] ?? names[0];
}
