import type { Observation, Run } from "./run.ts";

/*
 * A driver speaks JSON, a message a line, on its standard input and output. It prints `READY` before it sees
 * any student's code, reads the build's `program`, and then answers requests until its input ends.
 */
export const READY = "ready";

export interface DriverRequest {
  /** Starts every answer, so that whatever else reaches the channel is ignored. */
  token: string;
  /** That of every run. Reading it again for each would be much of a new driver's work. */
  task: Run["task"];
  runs: Omit<Run, "task">[];
  outputBytes: number;
  /** Asks for an interim answer before each action and after each line read, to show where a run got stuck. */
  trace: boolean;
}

/** Written as a line break, the token, the JSON and a line break. Each run gets one final answer. */
export interface DriverResponse {
  final: boolean;
  /** Says that the driver can't give the next run fresh state, and has to be replaced. */
  needsRestart?: boolean;
  observation: Observation;
}
