import os from "node:os";
import type { Check } from "../model/check.ts";
import type { Grade, Results } from "../model/grade.ts";
import type { Edition, Lab } from "../model/lab.ts";
import type { Language } from "../model/language.ts";
import type { Staged, Submission } from "../model/submission.ts";
import type { Verdict } from "../model/verdict.ts";
import { Answers } from "./answers.ts";
import { type Cache, keyOf, type Verdicts } from "./cache.ts";
import { errorVerdict, examine } from "./examine.ts";
import { fingerprintOf, hashOf } from "./hash.ts";
import { kindOf, scoreCheck, total } from "./score.ts";
import { stage } from "./stage.ts";
import { exactVersion } from "./version.ts";
import type { OpenWork, Workshop } from "./workshop.ts";

export interface GraderOptions {
  workshop: Workshop;
  cache?: Cache;
  /** The version that results and cached verdicts are stamped with, where it isn't this build's. */
  version?: string;
}

/** What a run needs of each job at most: a driver, and a share of the compilers. */
const BYTES_PER_JOB = 768 * 1024 * 1024;

/** One more than the cores, since a job spends part of its time waiting on a compiler. */
export function defaultJobs(): number {
  const memory = Math.min(os.totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return Math.max(1, Math.min(os.availableParallelism() + 1, Math.floor(memory / BYTES_PER_JOB)));
}

/** Grades one lab's submissions: stages, builds, observes, judges and scores. Calls may overlap. */
export class Grader {
  readonly #lab: Lab;
  readonly #options: GraderOptions;
  readonly #answers = new Map<Edition, Answers>();
  readonly #tools = new Map<Language, Promise<Record<string, string>>>();
  readonly #version: string;

  constructor(lab: Lab, options: GraderOptions) {
    this.#lab = lab;
    this.#options = options;
    this.#version = options.version ?? exactVersion();
  }

  /** `wanted` leaves other checks out of the grade. */
  async grade(submission: Submission, wanted: (check: Check) => boolean = () => true): Promise<Grade> {
    const staged = stage(this.#lab, submission);
    const edition = this.#lab.editions.find(({ language }) => language === staged.language) ?? this.#lab.editions[0];
    const checks = edition.checks.filter(wanted);
    const verdicts = staged.refusal === undefined ? await this.#judge(submission.id, staged, edition, checks) : {};
    // Unreadable work may be right, so it waits for a person. Work with no source in it can't be.
    const refused: Verdict = {
      status: submission.refusal === undefined ? "blocked" : "review",
      message: staged.refusal ?? "",
      cause: staged.refusal,
    };
    const results = checks.map((check) => {
      const verdict =
        verdicts[keyOf(check)] ?? (kindOf(check) === "manual" ? { ...refused, status: "review" } : refused);
      return scoreCheck(check, inViewOfAmbiguity(verdict, check, staged));
    });
    const fingerprint = fingerprintOf(submission, staged);
    return {
      id: submission.id,
      language: staged.language,
      ...total(results),
      fingerprint,
      notes: staged.repairs,
      checks: results,
      withheld: edition.frozen?.withheld,
    };
  }

  /** The grade of a submission that we failed to read. */
  ungraded(id: string, error: unknown): Grade {
    const checks = this.#lab.editions[0].checks.map((check) => scoreCheck(check, errorVerdict(error)));
    return { id, language: null, ...total(checks), fingerprint: "", notes: [], checks };
  }

  async results(submissions: Grade[]): Promise<Results> {
    const { id: lab, title } = this.#lab;
    const used = this.#lab.editions.filter((edition) =>
      submissions.some(({ language }) => language === edition.language),
    );
    const versions = await Promise.all(used.map(({ language }) => this.#toolsOf(language)));
    const tools = Object.fromEntries([{ labgrade: this.#version }, ...versions].flatMap(Object.entries).sort());
    return { formatVersion: 1, lab, title, isolation: this.#options.workshop.isolation.level, tools, submissions };
  }

  answersOf(edition: Edition): Answers {
    const answers = this.#answers.get(edition) ?? new Answers(this.#options.workshop, edition);
    this.#answers.set(edition, answers);
    return answers;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#answers.values()].map((answers) => answers.close()));
  }

  async #judge(id: string, staged: Staged, edition: Edition, checks: Check[]): Promise<Verdicts> {
    const { workshop, cache } = this.#options;
    const stamp = cache === undefined ? "" : await this.#stampOf(staged, edition);
    const saved = cache?.read(id, stamp) ?? {};
    const due = checks.filter((check) => saved[keyOf(check)] === undefined);
    if (due.length === 0) return saved;

    const verdicts = { ...saved };
    const answers = this.answersOf(edition);
    const open = (): Promise<OpenWork> => {
      const opening = workshop.open(edition, staged, answers.run, due);
      answers.prepare(due);
      return opening;
    };
    const examined = await workshop.queue(edition, staged.files, due, () => examine(due, open));
    for (const [check, { verdict, lasting }] of examined) {
      verdicts[keyOf(check)] = verdict;
      if (lasting) saved[keyOf(check)] = verdict;
    }
    cache?.write(id, stamp, saved);
    return verdicts;
  }

  async #stampOf(
    { files, missing }: Staged,
    { language, submit, provided, solution, frozen, limits }: Edition,
  ): Promise<string> {
    const setting = [this.#version, await this.#toolsOf(language), this.#options.workshop.isolation.level];
    return hashOf([setting, language, submit, provided, frozen ?? solution, limits, files, missing]);
  }

  #toolsOf(language: Language): Promise<Record<string, string>> {
    const tools = this.#tools.get(language) ?? this.#options.workshop.toolchains[language].versions();
    this.#tools.set(language, tools);
    return tools;
  }
}

/** With a file left out for want of a choice, only what ran and passed without it can stand. */
function inViewOfAmbiguity(verdict: Verdict, check: Check, { ambiguous: [first] }: Staged): Verdict {
  const stands =
    verdict.status === "error" ||
    kindOf(check) === "manual" ||
    (verdict.status === "passed" && kindOf(check) === "behaviour");
  return first === undefined || stands ? verdict : { status: "review", message: first.message, cause: first.message };
}
