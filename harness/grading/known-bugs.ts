import { wrongAnswersOf } from "../checks/wrong-answers.ts";
import type { Check } from "../model/check.ts";
import { InputError } from "../model/errors.ts";
import type { KnownBug, Lab, LanguageVariant, Sample } from "../model/lab.ts";
import type { Staged, Submission } from "../model/submission.ts";
import { isLost, type Verdict } from "../model/verdict.ts";
import type { OpenSubmission } from "./build.ts";
import { type Cache, keyOf } from "./cache.ts";
import { hashOf } from "./hash.ts";
import { type Open, withLazyBuild } from "./lazy-build.ts";
import { stage } from "./stage.ts";

/** A hash of the wrong answers to a check, or `null` if it has none that can be compared. */
export type AnswersOf = (check: Check) => Promise<string | null>;

export interface BugTools {
  /** Throws an `InputError` if the folder can't be read. Without it, only a frozen copy knows of any bug. */
  readSample?(folder: string): Promise<Submission>;
  cache?: Cache;
  /** The cache's stamp for this work. */
  stampOf(staged: Staged, variant: LanguageVariant): Promise<string>;
  build(staged: Staged, variant: LanguageVariant): Promise<OpenSubmission>;
}

/** A bug that a student may have, before its sample has been run. */
export interface Suspect {
  explains: string;
  checks: Check[];
  answers(): Promise<KnownBug["answers"] | undefined>;
}

/** The wrong answers of one piece of work. They are cached beside its verdicts, under the same id and stamp. */
export function cachedAnswersOf(open: Open, cache: Cache | undefined, id: string, stamp: string): AnswersOf {
  // No student's id holds a null character.
  const entry = `\0answers ${id}`;
  const known = cache?.read<string | null>(entry, stamp) ?? {};
  return async (check) => {
    if (known[keyOf(check)] === undefined) {
      const answers = await wrongAnswersOf(check, (await open()).viewFor(check));
      known[keyOf(check)] = answers === undefined ? null : hashOf(answers);
      cache?.write(entry, stamp, known);
    }
    return known[keyOf(check)] ?? null;
  };
}

/** The bugs that a lab's samples explain. A sample is run once, and only if a student fails all that it fails. */
export class KnownBugs {
  readonly #lab: Lab;
  readonly #tools: BugTools;
  readonly #answers = new Map<string, Promise<KnownBug["answers"] | undefined>>();

  constructor(lab: Lab, tools: BugTools) {
    this.#lab = lab;
    this.#tools = tools;
  }

  /** The bugs that fit these verdicts. A check that has no verdict, as under `--only`, rules none out. */
  suspects(variant: LanguageVariant, verdictOf: (check: Check) => Verdict | undefined): Suspect[] {
    const checksOf = (ids: string[]): Check[] => variant.checks.filter(({ id }) => ids.includes(id));
    const stored = (variant.frozen?.bugs ?? []).map(
      ({ explains, answers }): Suspect => ({
        explains,
        checks: checksOf(Object.keys(answers)),
        answers: async () => answers,
      }),
    );
    const sampled = variant.samples.flatMap((sample): Suspect[] => {
      const { explains, fails } = sample;
      return explains === undefined
        ? []
        : [{ explains, checks: checksOf(fails), answers: () => this.answersOf(sample) }];
    });
    return [...stored, ...sampled].filter(({ checks }) => {
      const verdicts = checks.flatMap((check) => verdictOf(check) ?? []);
      return verdicts.length > 0 && verdicts.every(isLost);
    });
  }

  /** A sample's wrong answers, by the id of each check under its `fails`. There are none if any is missing. */
  answersOf(sample: Sample): Promise<KnownBug["answers"] | undefined> {
    const key = JSON.stringify([sample.path, sample.fails]);
    const answers = this.#answers.get(key) ?? this.#run(sample);
    this.#answers.set(key, answers);
    return answers;
  }

  /** Why some of this variant's explanations can't be given, as far as that shows without running anything. */
  async unreadable({ samples }: LanguageVariant): Promise<string[]> {
    const problems: string[] = [];
    for (const sample of samples.filter(({ explains }) => explains !== undefined)) {
      const read = await this.#read(sample);
      if (read instanceof InputError) problems.push(`A sample's "explains" will not be given. ${read.message}`);
    }
    return problems;
  }

  async #run(sample: Sample): Promise<KnownBug["answers"] | undefined> {
    const submission = await this.#read(sample);
    if (submission === undefined || submission instanceof InputError) return undefined;
    const staged = stage(this.#lab, submission);
    const variant = this.#lab.variants.find((one) => one.language === staged.language);
    if (variant === undefined || staged.refusal !== undefined) return undefined;
    const { cache, stampOf, build } = this.#tools;
    const stamp = cache === undefined ? "" : await stampOf(staged, variant);
    return withLazyBuild(
      () => build(staged, variant),
      async (open) => {
        const answersOf = cachedAnswersOf(open, cache, `\0${hashOf(staged.files)}`, stamp);
        const answers: KnownBug["answers"] = {};
        for (const id of sample.fails) {
          const check = variant.checks.find((one) => one.id === id);
          const hash = check === undefined ? null : await answersOf(check);
          if (hash === null) return undefined;
          answers[id] = hash;
        }
        return answers;
      },
    );
  }

  async #read({ path }: Sample): Promise<Submission | InputError | undefined> {
    return this.#tools.readSample?.(path).catch((error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    });
  }
}

/** What to tell a student in place of each check's hint. A fault of ours costs an explanation, and never a grade. */
export async function explanationsOf(suspects: Suspect[], answersOf: AnswersOf): Promise<Map<Check, string>> {
  const told = new Map<Check, Set<string>>();
  for (const suspect of suspects) {
    if (!(await hasBug(suspect, answersOf).catch(() => false))) continue;
    for (const check of suspect.checks) told.set(check, new Set(told.get(check)).add(suspect.explains));
  }
  return new Map([...told].map(([check, texts]) => [check, [...texts].join(" ")]));
}

async function hasBug({ checks, answers }: Suspect, answersOf: AnswersOf): Promise<boolean> {
  const known = await answers();
  if (known === undefined) return false;
  for (const check of checks) if ((await answersOf(check)) !== known[check.id]) return false;
  return true;
}

/** Whether whoever has the first bug gives all the wrong answers of the second. */
export function includesAnswers(first: KnownBug, second: KnownBug): boolean {
  return Object.entries(second.answers).every(([id, hash]) => first.answers[id] === hash);
}
