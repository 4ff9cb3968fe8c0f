import { DriverResponse, type Run } from "../model/run.ts";
import { parseMessage } from "./message.ts";

/** The response in this JSON, if a driver could have given it for this run. */
export function parseResponse(json: string, run: Run): DriverResponse | undefined {
  const response = parseMessage(DriverResponse, json);
  if (response === undefined) return undefined;
  const { replies, outcomes, ending } = response.observation;
  const actions = run.task.kind === "calls" ? run.task.actions.length : 0;
  // Claiming to have finished early must not skip the steps that are left.
  const skips = response.final && ending.kind === "finished" && outcomes.length < actions;
  const fits = replies.length >= 1 && replies.length <= run.input.length + 1 && outcomes.length <= actions;
  return fits && !skips ? response : undefined;
}
