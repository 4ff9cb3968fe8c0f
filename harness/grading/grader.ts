import type { BuiltSubmission } from "../checks/built-submission.ts";
import { givenFilesOf, withGivenLines } from "../languages/given-lines.ts";
import { testFilesOf } from "../languages/test-files.ts";
import type { Check } from "../model/check.ts";
import type { Grade, Results } from "../model/grade.ts";
import type { CaughtMutant, Lab, LanguageVariant } from "../model/lab.ts";
import type { Language } from "../model/source.ts";
import type { Staged, Submission } from "../model/submission.ts";
import { type Evidence, isLost, type Verdict } from "../model/verdict.ts";
import { type BuildRequest, buildSubmission, type OpenSubmission } from "./build.ts";
import { type Cache, keyOf, type Verdicts } from "./cache.ts";
import { CodeNames } from "./code-names.ts";
import { fingerprintOf, hashOf, verdictInputsOf } from "./hash.ts";
import { errorVerdict, judgeAll } from "./judge-all.ts";
import { type BugTools, cachedAnswersOf, explanationsOf, KnownBugs, type Suspect } from "./known-bugs.ts";
import { LabMutants, type Remember } from "./lab-mutants.ts";
import { type Open, withLazyBuild } from "./lazy-build.ts";
import { addProblems, showProblems } from "./problems.ts";
import { ReferenceAnswers } from "./reference-answers.ts";
import { type Lint, Scheduler } from "./scheduler.ts";
import { scoreCheck, total } from "./score.ts";
import { stage } from "./stage.ts";
import type { Toolchains } from "./toolchains.ts";
import { sampleTranscript } from "./transcript.ts";
import { exactVersion } from "./version.ts";

export interface GraderOptions extends Pick<BugTools, "readSample"> {
  toolchains: Toolchains;
  cache?: Cache;
  /** The version that results and cached verdicts are stamped with, where it isn't this build's. */
  version?: string;
  /** There is one submission, so the compiler is closed to free its memory before the student's code runs. */
  singleUse?: boolean;
  /** `false` turns off all reuse between the runs of a submission. Tests compare its verdicts with the usual ones. */
  shortcuts?: boolean;
  /** Testing the mutants also finds those that cost a student most. */
  findsCosts?: boolean;
}

interface Judgement {
  verdicts: Verdicts;
  /** What takes the place of a check's hint, where the student has a known bug. */
  explanations?: Map<Check, string>;
}

/** Grades one lab's submissions: stages, builds, runs, judges and scores. Calls may overlap. */
export class Grader {
  readonly bugs: KnownBugs;
  readonly #lab: Lab;
  readonly #options: GraderOptions;
  readonly #answers = new Map<LanguageVariant, ReferenceAnswers>();
  readonly #mutants = new Map<LanguageVariant, LabMutants>();
  readonly #tools = new Map<Language, Promise<Record<string, string>>>();
  readonly #version: string;
  readonly #scheduler: Scheduler;
  readonly #names: CodeNames;

  constructor(lab: Lab, options: GraderOptions) {
    this.#lab = lab;
    this.#options = options;
    this.#version = options.version ?? exactVersion();
    this.#names = new CodeNames(lab, options.toolchains, (variant) => this.answersOf(variant).outline());
    this.#scheduler = new Scheduler(options.toolchains.jobs);
    this.bugs = new KnownBugs(lab, {
      readSample: options.readSample,
      cache: options.cache,
      stampOf: (staged, variant) => this.#stampOf(staged, variant),
      build: (staged, variant) => this.#build(staged, variant),
    });
  }

  /** `wanted` leaves other checks out of the grade. */
  async grade(submission: Submission, wanted: (check: Check) => boolean = () => true): Promise<Grade> {
    const staged = stage(this.#lab, submission);
    const variant = this.#lab.variants.find(({ language }) => language === staged.language) ?? this.#lab.variants[0];
    const checks = variant.checks.filter(wanted);
    const { verdicts, explanations }: Judgement =
      staged.refusal === undefined ? await this.#judge(submission.id, staged, variant, checks) : { verdicts: {} };
    // Unreadable work may be right, so it waits for a person. Work with no source in it is blocked.
    const refused: Verdict = {
      status: submission.refusal === undefined ? "blocked" : "review",
      message: staged.refusal ?? "",
      cause: staged.refusal,
    };
    const results = checks.map((check) => {
      const verdict =
        verdicts[keyOf(check)] ?? (check.category === "manual" ? { ...refused, status: "review" } : refused);
      const result = scoreCheck(check, inViewOfAmbiguity(verdict, check, staged));
      const hint = isLost(result) ? explanations?.get(check) : undefined;
      return hint === undefined ? result : { ...result, hint };
    });
    const fingerprint = fingerprintOf(staged);
    return {
      id: submission.id,
      language: staged.language,
      ...total(results),
      fingerprint,
      notes: staged.repairs,
      checks: results,
      withheld: variant.frozen?.withheld,
    };
  }

  async transcript(submission: Submission): Promise<Evidence["transcript"]> {
    const staged = stage(this.#lab, submission);
    const variant = this.#lab.variants.find(({ language }) => language === staged.language);
    if (variant === undefined) return undefined;
    return withLazyBuild(
      () => this.#build(staged, variant),
      (open) => sampleTranscript(variant.checks, open),
    );
  }

  /** The grade of a submission that we failed to read. */
  ungraded(id: string, error: unknown): Grade {
    const checks = this.#lab.variants[0].checks.map((check) => scoreCheck(check, errorVerdict(error)));
    return { id, language: null, ...total(checks), fingerprint: "", notes: [], checks };
  }

  async results(submissions: Grade[]): Promise<Results> {
    const { id: lab, title } = this.#lab;
    const used = this.#lab.variants.filter((variant) =>
      submissions.some(({ language }) => language === variant.language),
    );
    const versions = await Promise.all(used.map(({ language }) => this.#toolsOf(language)));
    const tools = Object.fromEntries([{ labgrade: this.#version }, ...versions].flatMap(Object.entries).sort());
    return { formatVersion: 1, lab, title, isolation: this.#options.toolchains.isolation.level, tools, submissions };
  }

  /** The faults of the lab that its reference shows. They are cached, so an unchanged regrade builds nothing. */
  async problemsOf(variant: LanguageVariant): Promise<string[]> {
    if (variant.frozen !== undefined) return [];
    const { cache } = this.#options;
    // No student's id holds a null character.
    const id = `\0${variant.language}`;
    const stamp = cache === undefined ? "" : await this.#stampOf({ files: [], missing: [] }, variant);
    const known = cache?.read<string[]>(id, stamp) ?? {};
    const reference = async (check: Check): Promise<BuiltSubmission> => ({
      ...(await this.answersOf(variant).built(check)),
      meaningsOf: this.#meaningsIn(variant),
    });
    if (await addProblems(known, variant.checks, reference)) cache?.write(id, stamp, known);
    return showProblems(known, variant.checks);
  }

  answersOf(variant: LanguageVariant): ReferenceAnswers {
    const answers = this.#answers.get(variant) ?? new ReferenceAnswers(this.#options.toolchains, variant);
    this.#answers.set(variant, answers);
    return answers;
  }

  mutantsOf(variant: LanguageVariant): LabMutants {
    const { toolchains, cache, findsCosts } = this.#options;
    const remember: Remember = async (find) => {
      if (cache === undefined) return find();
      const [id, stamp] = [`\0${variant.language} mutants`, await this.#stampOf({ files: [], missing: [] }, variant)];
      const caught = cache.read<CaughtMutant[]>(id, stamp).caught ?? (await find());
      cache.write(id, stamp, { caught });
      return caught;
    };
    const tools = { toolchains, reference: this.answersOf(variant).run, findsCosts };
    const mutants = this.#mutants.get(variant) ?? new LabMutants(variant, tools, remember);
    this.#mutants.set(variant, mutants);
    return mutants;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#answers.values()].map((answers) => answers.close()));
  }

  async #judge(id: string, staged: Staged, variant: LanguageVariant, checks: Check[]): Promise<Judgement> {
    const { toolchains, cache } = this.#options;
    // Students' tests are built later, so their compiler is still needed.
    const singleUse = this.#options.singleUse && testFilesOf(variant).length === 0;
    const stamp = cache === undefined ? "" : await this.#stampOf(staged, variant);
    const saved = cache?.read(id, stamp) ?? {};
    const due = checks.filter((check) => saved[keyOf(check)] === undefined);
    const verdicts = { ...saved };
    const suspects = (): Suspect[] => this.bugs.suspects(variant, (check) => verdicts[keyOf(check)]);
    if (due.length === 0 && suspects().length === 0) return { verdicts };

    const build = async (lint: Lint): Promise<OpenSubmission> => {
      // Closing the toolchains would cut short whatever had started beside the build.
      const upcoming = singleUse ? [] : due;
      const building = this.#build(staged, variant, { upcoming, lint });
      this.answersOf(variant).prepare(upcoming);
      return singleUse ? building.finally(() => toolchains.close()) : building;
    };
    const judge = async (open: Open): Promise<Judgement> => {
      for (const [check, { verdict, cacheable }] of await judgeAll(due, open)) {
        verdicts[keyOf(check)] = verdict;
        if (cacheable) saved[keyOf(check)] = verdict;
      }
      if (due.length > 0) cache?.write(id, stamp, saved);
      return { verdicts, explanations: await explanationsOf(suspects(), cachedAnswersOf(open, cache, id, stamp)) };
    };
    return this.#scheduler.run(
      (config) => toolchains.of(variant.language).lint(withGivenLines(staged.files, variant), config),
      due.flatMap(({ needs }) => needs.lintConfigs),
      (lint) => withLazyBuild(() => build(lint), judge),
    );
  }

  #build(
    { files, missing }: Staged,
    variant: LanguageVariant,
    beside: Pick<BuildRequest, "upcoming" | "lint"> = {},
  ): Promise<OpenSubmission> {
    return buildSubmission(this.#options.toolchains, {
      variant,
      files,
      missing,
      starter: () => givenFilesOf(variant),
      reference: this.answersOf(variant).run,
      meaningsOf: this.#meaningsIn(variant),
      mutants: this.mutantsOf(variant).built,
      shortcuts: this.#options.shortcuts,
      ...beside,
    });
  }

  async #stampOf({ files, missing }: Pick<Staged, "files" | "missing">, variant: LanguageVariant): Promise<string> {
    const setting = [this.#version, await this.#toolsOf(variant.language), this.#options.toolchains.isolation.level];
    return hashOf([setting, verdictInputsOf(variant), files, missing]);
  }

  #meaningsIn(variant: LanguageVariant): BuiltSubmission["meaningsOf"] {
    return (names) => this.#names.meaningsOf(variant, names);
  }

  #toolsOf(language: Language): Promise<Record<string, string>> {
    const { checks = [], helpers = [], libraries } = this.#lab.variants.find((one) => one.language === language) ?? {};
    const configs = checks.flatMap(({ needs }) => needs.lintConfigs);
    const hasSuites = helpers.some(({ isSuite }) => isSuite) || checks.some(({ needs }) => needs.testFiles.length > 0);
    const tools =
      this.#tools.get(language) ?? this.#options.toolchains.of(language).versions(configs, libraries, hasSuites);
    this.#tools.set(language, tools);
    return tools;
  }
}

/** Where a person has to choose between files, only what ran and passed without those files stands. */
function inViewOfAmbiguity(verdict: Verdict, check: Check, { ambiguous: [first] }: Staged): Verdict {
  const stands =
    verdict.status === "error" ||
    check.category === "manual" ||
    (verdict.status === "passed" && check.category === "behaviour");
  return first === undefined || stands ? verdict : { status: "review", message: first.message, cause: first.message };
}
