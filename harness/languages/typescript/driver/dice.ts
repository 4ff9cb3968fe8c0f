import { type Draw, seededDraws } from "../../../model/dice.ts";
import type { Run } from "../../../model/run.ts";
import type { Code } from "./code.ts";
import type { Recorder } from "./recorder.ts";

/** The source of every random number in a run. */
export class Dice {
  readonly #run: Run;
  readonly #code: Code;
  readonly #recorder: Recorder;
  readonly #unscripted: () => Draw;
  readonly #rest: (() => Draw) | undefined;
  #used = 0;
  /** How many scripted draws the file being loaded has used. Undefined when no file is loading. */
  #peeked: number | undefined;
  #isUnscripted = false;

  constructor(run: Run, code: Code, recorder: Recorder) {
    const { script, launch } = run;
    this.#run = run;
    this.#code = code;
    this.#recorder = recorder;
    this.#unscripted = seededDraws(launch, 0);
    this.#rest =
      script === undefined ? this.#unscripted : script.rest && seededDraws(script.rest.seed, script.rest.sides);
  }

  /** `sides` is the bound that the code asked for, or 0. */
  draw(sides: number): Draw {
    this.#recorder.haltIfOver();
    if (this.#isUnscripted) return this.#unscripted();
    const scripted = this.#run.script?.draws;
    if (this.#peeked !== undefined) return scripted?.[this.#used + this.#peeked++] ?? this.#unscripted();
    const draw =
      scripted?.[this.#used++] ??
      this.#rest?.() ??
      this.#recorder.halt({ kind: "outOfDice", place: this.#code.placeIn() });
    this.#recorder.logDraw(draw.point, sides);
    return draw;
  }

  /** Loads a package, whose draws at that time are for its own ids and hashes, and are no part of the program. */
  unscripted<Result>(load: () => Result): Result {
    const before = this.#isUnscripted;
    this.#isUnscripted = true;
    try {
      return load();
    } finally {
      this.#isUnscripted = before;
    }
  }

  /** Loads a file without using up scripted draws, because demo code at its top level must not take the steps' dice. */
  async withoutConsuming(load: () => Promise<void>): Promise<void> {
    this.#peeked = 0;
    await load();
    this.#peeked = undefined;
  }

  /** The same for a file that a suite imports, whose own code goes on at once and does use them up. */
  withoutConsumingNow<Result>(load: () => Result): Result {
    this.#peeked = 0;
    try {
      return load();
    } finally {
      this.#peeked = undefined;
    }
  }
}
