import { type Static, Type } from "@sinclair/typebox";
import type { Action } from "./action.ts";
import type { Script } from "./dice.ts";
import { Finding, Place } from "./source.ts";
import { type SuiteTask, TestResult } from "./suite.ts";
import { oneOf, tagged } from "./unions.ts";
import { Part } from "./value.ts";

/**
 * One use of a student's code, from fresh state. It never holds an expected value.
 * Frozen answers are keyed on it, so a new field must be absent from the runs that don't use it.
 */
export interface Run {
  task: { kind: "calls"; actions: Action[] } | { kind: "program"; name: string; args: string[] } | SuiteTask;
  /** Lines without their ends. Each is typed when the code waits for one. */
  input: string[];
  /** Reading past the input either meets the end of the file, or ends the run as `waiting`. */
  afterInput: "close" | "wait";
  /** Seeds the clock and the unseeded generators, so that two runs with one number behave alike. */
  launch: number;
  /** Without a script, the code's own seeds are honoured. */
  script?: Script;
  /** Put in the working folder before the run, in this order, over the lab's data. */
  files?: FolderEntry[];
  /** What to report of the working folder when the run ends: these names, and perhaps all that differs from the data. */
  report?: { names: string[]; changes: boolean };
  /** What `Toolchain.changesOf` gave. For this run alone, that code takes the place of the program's own. */
  changes?: string;
}

/** What is under a name in a working folder. A link, a pipe or a file that can't be read is `other`. */
export type FolderEntry = Static<typeof FolderEntry>;
export const FolderEntry = Type.Object({
  /** It has `/` between folders. */
  name: Type.String(),
  kind: oneOf("file", "folder", "absent", "other"),
  base64: Type.Optional(Type.String()),
});

export interface Limits {
  /** CPU time for one run. */
  seconds: number;
  memoryMb: number;
  /** Standard output and error together, for one run. */
  outputKb: number;
}

export type Limit = Static<typeof Limit>;
export const Limit = oneOf("time", "memory", "output", "stack", "disk", "processes");

/** What the code printed between two typed lines. */
export type Reply = Static<typeof Reply>;
export const Reply = Type.Object({
  text: Type.String(),
  /** How many draws the whole run had made by the end of this reply. */
  drawn: Type.Number(),
});

export type Thrown = Static<typeof Thrown>;
export const Thrown = Type.Object({
  /** The simple names of its class and superclasses, its own first. */
  types: Type.Array(Type.String()),
  message: Type.String(),
  /** The innermost frame in the student's own files. */
  place: Type.Optional(Place),
});

const STEP_FIELDS = {
  printed: Type.String(),
  /** How much of `printed` came before each line that the step read. */
  reads: Type.Optional(Type.Array(Type.Integer({ minimum: 0 }))),
  /**
   * The simple names that it found outside the lab's files, and which might have meant the student's. The common ones
   * are JavaScript's globals and the classes of the JDK's commonest packages.
   */
  borrowed: Type.Optional(Type.Array(Type.Object({ name: Type.String(), isCommon: Type.Boolean() }))),
};

export type StepResult = Static<typeof StepResult>;
export const StepResult = Type.Union([
  tagged("returned", {
    ...STEP_FIELDS,
    value: Part,
    parts: Type.Optional(Type.Array(Part)),
    /** The answer to the action's `test`, unless only content can tell. */
    holds: Type.Optional(Type.Boolean()),
  }),
  tagged("threw", { ...STEP_FIELDS, thrown: Thrown }),
  // The step names a class or member that isn't there, or doesn't take these arguments. The message is a sentence.
  tagged("absent", { ...STEP_FIELDS, message: Type.String() }),
]);

/** Why the run stopped. The first cause counts, even if the student's code catches it and goes on. */
export type Ending = Static<typeof Ending>;
export const Ending = Type.Union([
  tagged("finished", {}),
  tagged("waiting", {}),
  tagged("exited", { code: Type.Number(), place: Type.Optional(Place) }),
  tagged("crashed", { thrown: Thrown }),
  tagged("outOfDice", { place: Type.Optional(Place) }),
  // It needed a file that is missing, or reached code that did not compile.
  tagged("blocked", { finding: Finding }),
  // It may be right, but uses something that the harness can't follow. `what` is a noun, such as "a dialog box".
  // With `isLibraryFault` the lab is to blame, and `what` is a clause that says how.
  tagged("unsupported", { what: Type.String(), isLibraryFault: Type.Optional(Type.Boolean()) }),
  tagged("overLimit", { limit: Limit, place: Type.Optional(Place) }),
  // The process died, or broke the protocol, while the student's code ran.
  tagged("died", { detail: Type.String() }),
]);

/** What one run did. Handouts store these, so their fields keep their names. */
export type Observation = Static<typeof Observation>;
export const Observation = Type.Object({
  /** The output, split at each line that was typed, so there is one more reply than lines read. */
  replies: Type.Array(Reply),
  /** One for each action that was completed. An action that throws doesn't stop the later ones. */
  outcomes: Type.Array(StepResult),
  /** Standard error, which is shown but never judged. */
  errorOutput: Type.String(),
  /** The first `MAX_DRAWS_LOGGED` draws, scripted or not. `sides` is the bound that the code asked for, or 0. */
  draws: Type.Array(Type.Object({ point: Type.Number(), sides: Type.Number() })),
  ending: Ending,
  /** The cases of a suite that were listed, or that were run to their end. */
  tests: Type.Optional(Type.Array(TestResult)),
  /** What the run's `report` asked for. A driver sends these ahead of its final response. */
  files: Type.Optional(Type.Array(FolderEntry)),
});

/** A driver writes a line break, the request's token, this JSON and a line break. Each run gets one final response. */
export type DriverResponse = Static<typeof DriverResponse>;
export const DriverResponse = Type.Object({
  final: Type.Boolean(),
  /** The driver can't give the next run fresh state, and has to be replaced. */
  needsRestart: Type.Optional(Type.Boolean()),
  observation: Observation,
});

/**
 * Carries out runs in order. It stops after one that passes a limit or dies, since the rest would only cost
 * as much again, so there may be fewer observations than runs.
 */
export type Runner = (runs: Run[]) => Promise<Observation[]>;
