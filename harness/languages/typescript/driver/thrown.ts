import { inspect, types } from "node:util";
import type { Ending, Limit, Thrown } from "../../../model/run.ts";
import type { RunContext } from "./run-context.ts";

export const MAX_MESSAGE_CHARACTERS = 2000;

export const NEVER_RESOLVED: Thrown = {
  types: ["Error"],
  message: "A promise was never resolved, and nothing was left to resolve it.",
};

/** Errors that mean a limit was reached, by their code or message. */
const LIMITS = new Map<unknown, Limit>([
  ["Maximum call stack size exceeded", "stack"],
  ["Array buffer allocation failed", "memory"],
  ["Invalid string length", "memory"],
  ["ERR_MEMORY_ALLOCATION_FAILED", "memory"],
  ["ENOSPC", "disk"],
  ["EFBIG", "disk"],
]);

/** Ends the run because of an uncaught error, unless the code has a handler for uncaught errors. */
export function crash(context: RunContext, error: unknown, event = "uncaughtException"): void {
  const { recorder, processIfUsed } = context;
  if (recorder.isOver) return;
  let uncaught = error;
  try {
    haltIfFatal(context, error);
    if (processIfUsed?.emit(event, error) || processIfUsed?.emit("uncaughtException", error)) return;
  } catch (second) {
    uncaught = second;
  }
  const thrown = thrownOf(context, uncaught);
  const what = unsupportedFeatureOf(thrown);
  recorder.end(what === undefined ? { kind: "crashed", thrown } : { kind: "unsupported", what });
}

/** Throws again if the code has caught something that it must not recover from: the end of the run, or a limit. */
export function haltIfFatal(context: RunContext, error: unknown): void {
  context.recorder.haltIfOver();
  const ending = types.isNativeError(error) ? endingOf(context, error) : undefined;
  if (ending !== undefined) context.recorder.halt(ending);
}

export function thrownOf(context: RunContext, error: unknown): Thrown {
  try {
    const { message, stack } = Object(error) as Partial<Error>;
    const text = typeof error === "string" ? error : typeof message === "string" ? message : inspect(error);
    return {
      types: typesOf(error),
      message: text.slice(0, MAX_MESSAGE_CHARACTERS),
      place: context.code.placeIn(typeof stack === "string" ? stack : ""),
    };
  } catch {
    // Reading the thrown object's properties threw as well.
    return { types: ["Object"], message: "" };
  }
}

/** The names of a value's class and superclasses. A primitive has only its `typeof`. */
export function typesOf(value: unknown): string[] {
  if (value === null) return ["null"];
  if (typeof value !== "object") return [typeof value];
  const names: string[] = [];
  for (let level = Object.getPrototypeOf(value); level !== null; level = Object.getPrototypeOf(level)) {
    const name: unknown = Object.getOwnPropertyDescriptor(level, "constructor")?.value?.name;
    if (typeof name === "string" && name !== "" && name !== "Object") names.push(name);
  }
  return names.length === 0 ? ["Object"] : names;
}

/** The feature that the driver lacks, if that caused the crash. Such code may work on the student's machine. */
export function unsupportedFeatureOf({ types: [type], message }: Thrown): string | undefined {
  const name = type === "ReferenceError" ? /^(\w+) is not defined$/.exec(message)?.[1] : undefined;
  if (name === undefined) return undefined;
  if (["alert", "confirm", "prompt"].includes(name)) return "a dialog box";
  return Object.hasOwn(globalThis, name) ? `the global ${name}` : undefined;
}

/** The ending for an error that means a limit was reached. */
export function endingOf(context: RunContext, error: NodeJS.ErrnoException): Ending | undefined {
  const isFork = error.code === "EAGAIN" && error.syscall?.startsWith("spawn");
  const limit = isFork ? "processes" : (LIMITS.get(error.code) ?? LIMITS.get(error.message));
  // If the message is in the source, the code threw it itself and no limit was reached.
  if (limit === undefined || context.code.modules.some(({ code }) => code.includes(error.message))) return undefined;
  return { kind: "overLimit", limit, place: context.code.placeIn(String(error.stack)) };
}
