// Drivers bundle this file, so it imports types only. `DriverResponse` is in `run.ts`, beside what it carries.
import type { Run } from "./run.ts";

/*
 * A driver exchanges JSON on its standard input and output, one message a line. It prints `READY` before it sees
 * any student's code, reads the build's `program`, and then responds to requests until its input ends.
 */
export const READY = "ready";

/**
 * After the token, this marks a `FolderEntry` of a run's report. A large file comes as several entries in a row, each
 * with a multiple of three bytes, so that their base64 can be joined.
 */
export const ENTRY_MARK = "@";

/** The environment variable that names the read-only folder which a driver fills its working folder from. */
export const DATA_VARIABLE = "LABGRADE_DATA";

export const MAX_DRAWS_LOGGED = 1000;

/** The most that the results of one run may hold, and the most JSON that they may take. `Values.java` has them too. */
export const MAX_VALUE_ITEMS = 2_000_000;
export const MAX_VALUE_CHARACTERS = 24_000_000;

export interface DriverRequest {
  /** Starts every response, so that whatever else reaches the channel is ignored. */
  token: string;
  /** All the runs share one task, since parsing it again for each would be much of a new driver's work. */
  task: Run["task"];
  runs: Omit<Run, "task">[];
  outputBytes: number;
  /**
   * The first run sends an interim response before each action and after each line read, to show where it got stuck,
   * until those responses have this many characters of JSON.
   */
  traceCharacters: number;
  /** Forbids a driver to prepare anything in advance for runs to share. */
  alone?: boolean;
}
