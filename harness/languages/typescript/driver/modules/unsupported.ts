import type { Recorder } from "../recorder.ts";

/** Stubs for functions that the driver lacks. Calling one is not the student's mistake, so the run goes to a person. */
export function unsupportedFunctions(
  owner: string,
  names: readonly string[],
  recorder: Recorder,
): Record<string, () => never> {
  const stubOf = (name: string) => (): never => recorder.halt({ kind: "unsupported", what: `${owner}.${name}` });
  return Object.fromEntries(names.map((name) => [name, stubOf(name)]));
}
