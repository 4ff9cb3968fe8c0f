import type { Observation, Run } from "../../model/run.ts";
import { type Screen, screenOf } from "./screen.ts";

/** A stretch of a dialogue: the replies from index `from` to the one after the last of `input`. */
export interface Turn {
  input: string[];
  from: number;
}

/** The turn that follows `input` when these lines are typed. */
export function after(input: string[], ...lines: string[]): Turn {
  return { input: [...input, ...lines], from: input.length + 1 };
}

/** One run of the program, read as a conversation. */
export class Game {
  readonly run: Run;
  readonly observation: Observation;
  readonly #screens = new Map<number, Screen>();

  constructor(run: Run, observation: Observation) {
    this.run = run;
    this.observation = observation;
  }

  /** Whether it read all of its input. */
  get complete(): boolean {
    return this.observation.replies.length > this.run.input.length;
  }

  get waiting(): boolean {
    return this.observation.ending.kind === "waiting";
  }

  /** Whether it came to an end of its own accord. */
  get ended(): boolean {
    return ["finished", "exited"].includes(this.observation.ending.kind);
  }

  get broke(): boolean {
    return !this.waiting && !this.ended;
  }

  /** The replies from this index on. */
  screen(from: number): Screen {
    const screen =
      this.#screens.get(from) ??
      screenOf(
        this.observation.replies
          .slice(from)
          .map(({ text }) => text)
          .join("\n"),
      );
    this.#screens.set(from, screen);
    return screen;
  }

  /** The same game as it stood when only these first lines had been typed. */
  upTo(input: string[]): Game {
    const { replies } = this.observation;
    const observation: Observation =
      replies.length > input.length + 1
        ? { ...this.observation, replies: replies.slice(0, input.length + 1), ending: { kind: "waiting" } }
        : this.observation;
    return new Game({ ...this.run, input }, observation);
  }

  /** The indexes of the draws that were made in the replies from this index on. */
  draws(from: number): number[] {
    const { replies } = this.observation;
    const end = replies.at(-1)?.drawn ?? 0;
    const start = from === 0 ? 0 : (replies[from - 1]?.drawn ?? end);
    // No game that a person plays needs more, and a runaway count must not fill the memory.
    return Array.from({ length: Math.min(end - start, 2000) }, (_, index) => start + index);
  }
}
