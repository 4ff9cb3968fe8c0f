import type { Action } from "../../model/action.ts";
import type { Run } from "../../model/run.ts";
import { runsOf, type Trials } from "../shared/trials.ts";
import type { StepsCase } from "./read.ts";

/** The run of a case's steps, or of other actions in the same setting. Nothing is expected of the files that those write. */
export function trialsOf(one: StepsCase, others?: Action[]): Omit<Trials, "usesReference" | "judge"> {
  const { steps, input, writes, ...setting } = one;
  const actions = others ?? steps.map(({ action }) => action);
  const run: Trials["run"] = { task: { kind: "calls", actions }, input, afterInput: "close" };
  return { ...setting, run, writes: others === undefined ? writes : undefined };
}

export function runsOfActions(one: StepsCase, actions?: Action[]): Run[] {
  return runsOf(trialsOf(one, actions));
}
