import type { Recorder } from "../recorder.ts";

/** Functions that a stand-in lacks. Calling one is no mistake, so it sends the run to a person rather than crashing it. */
export function unsupportedFunctions(
  owner: string,
  names: readonly string[],
  recorder: Recorder,
): Record<string, () => never> {
  const stubOf = (name: string) => (): never => recorder.halt({ kind: "unsupported", what: `${owner}.${name}` });
  return Object.fromEntries(names.map((name) => [name, stubOf(name)]));
}
