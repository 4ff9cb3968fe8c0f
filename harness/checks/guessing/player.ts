import type { Draw, Script } from "../../model/dice.ts";
import type { Observation } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding, withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import type { Rules } from "./read.ts";
import { type Reply, readReply } from "./reply.ts";

export interface Request {
  input: (string | number)[];
  script?: Script;
  launch?: number;
}

/** One run, and what was typed in it. */
export interface Played {
  input: string[];
  observation: Observation;
}

/** Carries a verdict out of a search, when a run shows that there is no point in going on. */
export class Settled extends Error {
  readonly verdict: Verdict;

  constructor(verdict: Verdict) {
    super(verdict.message);
    this.verdict = verdict;
  }
}

/** A program may draw a few numbers that it never uses before it draws the secret. */
const COPIES = 8;

/** Plays a student's game, and reads the replies. */
export class Player {
  readonly rules: Rules;
  readonly #built: BuiltSubmission;

  constructor(rules: Rules, built: BuiltSubmission) {
    this.rules = rules;
    this.#built = built;
  }

  get size(): number {
    return this.rules.to - this.rules.from + 1;
  }

  drawAt(point: number): Draw {
    return { point, sides: this.size };
  }

  /** The secret comes from this point between 0 and 1, whichever of the first draws it is made from. */
  scriptAt(point: number, copies = COPIES): Script {
    return { draws: Array(copies).fill(this.drawAt(point)), rest: { seed: 1, sides: this.size } };
  }

  async playAll(requests: Request[]): Promise<Played[]> {
    const { program: name, args, files } = this.rules;
    const runs = requests.map(({ input, script, launch = 1 }) => ({
      task: { kind: "program" as const, name, args },
      input: input.map(String),
      afterInput: "wait" as const,
      launch,
      script,
      files,
    }));
    const observations = await this.#built.run(runs);
    const games = observations.map((observation, index) => ({ input: runs[index]?.input ?? [], observation }));
    for (const game of games) {
      const { ending } = game.observation;
      if (["overLimit", "died", "blocked", "unsupported"].includes(ending.kind)) throw new Settled(this.stopped(game));
    }
    return games;
  }

  async play(request: Request): Promise<Played> {
    return (await this.playAll([request]))[0] as Played;
  }

  /** The reply to the guess at this index of the input. `first` is the index of the first guess. */
  replyTo(played: Played, index: number, first: number): Reply {
    const { input, observation } = played;
    const opening = observation.replies.slice(0, first + 1).map(({ text }) => text);
    const exchange = {
      guess: Number(input[index]),
      output: observation.replies[index + 1]?.text ?? "",
      opening: opening.join("\n"),
      hasEnded: !waitsAfter(played, index + 1),
    };
    return readReply(exchange, this.rules);
  }

  /** The verdict on a run that stopped when it shouldn't have. */
  stopped(played: Played): Verdict {
    const verdict = judgeEnding(played.observation.ending, "The program", this.#built);
    return verdict.status === "blocked" ? verdict : this.shown(verdict, played);
  }

  /** The verdict with the transcript of the first `typed` lines. */
  shown(verdict: Verdict, { observation, input }: Played, typed = input.length): Verdict {
    const replies = observation.replies.slice(0, typed + 1);
    const transcript = transcriptOf({ ...observation, replies }, input);
    return withEvidence(verdict, { steps: commandOf(this.rules, this.#built), transcript });
  }
}

/** Whether the program asked for a line after this many had been typed. */
export function waitsAfter({ observation: { replies, ending } }: Played, typed: number): boolean {
  return typed < replies.length - 1 || ending.kind === "waiting";
}

export function hasCrashed({ observation }: Played): boolean {
  return observation.ending.kind === "crashed";
}

export function drawnAfter({ observation: { replies } }: Played, typed: number): number {
  return (replies[typed] ?? replies.at(-1))?.drawn ?? 0;
}

export function inReview(what: string): Verdict {
  return { status: "review", message: `${what}, so a person will look at it.`, cause: what };
}
