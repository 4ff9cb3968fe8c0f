import type { BuiltSubmission } from "../checks/built-submission.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, MissingAnswer } from "../model/errors.ts";
import type { Frozen, LanguageVariant } from "../model/lab.ts";
import type { Outline } from "../model/outline.ts";
import type { Observation, Run } from "../model/run.ts";
import { ANSWERS_VERSION } from "../spec/read-frozen.ts";
import { answerKey } from "./answer-key.ts";
import { buildSubmission, type OpenSubmission } from "./build.ts";
import type { Toolchains } from "./toolchains.ts";

/** What the reference does, worked out once for a whole class. */
export class ReferenceAnswers {
  readonly #toolchains: Toolchains;
  readonly #variant: LanguageVariant;
  readonly #known = new Map<string, Promise<Observation[]>>();
  readonly #knownHidden = new Map<string, Promise<Observation[]>>();
  #reference: Promise<OpenSubmission> | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(toolchains: Toolchains, variant: LanguageVariant) {
    this.#toolchains = toolchains;
    this.#variant = variant;
  }

  /** A `Runner`, whose calls may overlap. */
  readonly run = (runs: Run[], hidden = false): Promise<Observation[]> => {
    const key = answerKey(runs, ANSWERS_VERSION);
    // A public check never gets an answer from a process that has seen a hidden one.
    const known = hidden && !this.#known.has(key) ? this.#knownHidden : this.#known;
    let answers = known.get(key);
    if (answers === undefined) {
      answers = this.#queue.then(() => this.#observe(runs, hidden));
      known.set(key, answers);
      this.#queue = answers.catch(() => {
        // The next student gets another try, so that one crash doesn't leave a whole class ungraded.
        known.delete(key);
        this.#reference = undefined;
      });
    }
    return answers;
  };

  /** The reference as a submission, whose runs are the ones that the class shares. */
  readonly built = async ({ hidden }: Check): Promise<BuiltSubmission> => ({
    ...(await this.#open()),
    run: (runs) => this.run(runs, hidden),
    reference: (runs) => this.run(runs, hidden),
  });

  /** After a failure, the next call builds the reference again. */
  async outline(): Promise<Outline> {
    const opening = this.#open();
    opening.catch(() => {
      if (this.#reference === opening) this.#reference = undefined;
    });
    return (await opening).outline;
  }

  /** Builds the reference early. A failure is reported by the checks that need it. */
  prepare(upcoming: Check[]): void {
    const needing = upcoming.filter(({ needs }) => needs.reference);
    if (needing.length > 0 && this.#variant.frozen === undefined) this.#open(needing).catch(() => {});
  }

  /** All that has been asked so far, as `Frozen.answers`. */
  async freeze(): Promise<Frozen["answers"]> {
    return Object.fromEntries(
      await Promise.all([...this.#knownHidden, ...this.#known].map(async ([key, answers]) => [key, await answers])),
    );
  }

  async close(): Promise<void> {
    await (await this.#reference?.catch(() => undefined))?.close();
  }

  async #observe(runs: Run[], hidden: boolean): Promise<Observation[]> {
    const { frozen } = this.#variant;
    if (frozen !== undefined) {
      const answers = frozen.answers[answerKey(runs, frozen.version)];
      if (answers !== undefined) return answers;
      throw new MissingAnswer(
        "Not graded, because this copy of the lab has no answer for this check. Get a fresh copy.",
      );
    }
    return (await this.#open()).viewFor({ hidden }).run(runs);
  }

  #open(upcoming: Check[] = []): Promise<OpenSubmission> {
    const noReference = (): never => {
      throw new HarnessError("The reference can't be compared with itself.");
    };
    const variant = this.#variant;
    this.#reference ??= buildSubmission(this.#toolchains, {
      variant,
      files: variant.referenceFiles,
      reference: noReference,
      upcoming,
    });
    return this.#reference;
  }
}
