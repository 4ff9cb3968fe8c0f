import type { Action } from "./action.ts";
import type { Script } from "./dice.ts";
import type { Finding, Place } from "./source.ts";
import type { Value } from "./value.ts";

/** One use of a student's code, from fresh state. It never holds an expected value. */
export interface Run {
  task: { kind: "calls"; actions: Action[] } | { kind: "program"; name: string; args: string[] };
  /** Lines without their ends, typed one at a time, each when the code is waiting. */
  input: string[];
  /** What reading past the input meets: the end of the file, or the ending `waiting`. */
  afterInput: "close" | "wait";
  /** Sets the clock and the unseeded generators: the same for one number, different for two. */
  launch: number;
  /** Without a script, explicit seeds are honoured. */
  script?: Script;
}

export interface Observation {
  /** Output, split at each line that was typed, so there is one more reply than lines read. */
  replies: Reply[];
  /** One for each action that was completed. An action that throws doesn't stop the later ones. */
  outcomes: StepResult[];
  /** Standard error, which is shown but never judged. */
  errorOutput: string;
  /** The first `MAX_DRAWS_LOGGED` draws, scripted or not. `sides` is the bound that the code asked for, or 0. */
  draws: { point: number; sides: number }[];
  ending: Ending;
}

export const MAX_DRAWS_LOGGED = 1000;

export interface Reply {
  text: string;
  /** How many draws the whole run had made by the end of this reply. */
  drawn: number;
}

export type StepResult = { printed: string } & (
  | { kind: "returned"; value: Value }
  | { kind: "threw"; thrown: Thrown }
  /** The step names a class or member that isn't there, or doesn't take these arguments. Said as a sentence. */
  | { kind: "absent"; message: string }
);

export interface Thrown {
  /** The simple names of its class and superclasses, its own first. */
  types: string[];
  message: string;
  /** The innermost frame in the student's own files. */
  place?: Place;
}

/** Why the run stopped. The first cause counts, even if the student's code catches it and goes on. */
export type Ending =
  | { kind: "finished" }
  | { kind: "waiting" }
  | { kind: "exited"; code: number; place?: Place }
  | { kind: "crashed"; thrown: Thrown }
  | { kind: "outOfDice"; place?: Place }
  /** It needed a file that is missing, or reached code that did not compile. */
  | { kind: "blocked"; finding: Finding }
  /** It may be right, but uses what the harness can't follow. `what` is a noun: "a dialog box". */
  | { kind: "unsupported"; what: string }
  | { kind: "overLimit"; limit: Limit; place?: Place }
  /** The process died, or broke the protocol, while the student's code ran. */
  | { kind: "died"; detail: string };

export type Limit = "time" | "memory" | "output" | "stack" | "disk" | "processes";

export interface Limits {
  /** CPU time for one run. */
  seconds: number;
  memoryMb: number;
  /** Standard output and error together, for one run. */
  outputKb: number;
}

/**
 * Carries out runs in order. It stops after one that passes a limit or dies, since the rest would only cost
 * as much again, so there may be fewer observations than runs.
 */
export type Runner = (runs: Run[]) => Promise<Observation[]>;
