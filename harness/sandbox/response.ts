import type { DriverResponse } from "../model/protocol.ts";
import type { Run } from "../model/run.ts";

/** The answer on a line, if it is one. A driver shares its process with the student, so nothing in it is trusted. */
export function parseResponse(json: string, run: Run): DriverResponse | undefined {
  try {
    const parsed: unknown = JSON.parse(json);
    if (!isAnswer(parsed)) return undefined;
    const answer = parsed as DriverResponse;
    const { replies, outcomes, ending } = answer.observation;
    const actions = run.task.kind === "calls" ? run.task.actions.length : 0;
    // Claiming to have finished early must not skip the steps that are left.
    const skips = answer.final && ending.kind === "finished" && outcomes.length < actions;
    const fits = replies.length >= 1 && replies.length <= run.input.length + 1 && outcomes.length <= actions;
    return fits && !skips ? answer : undefined;
  } catch {
    return undefined;
  }
}

type Shape = (value: unknown) => boolean;

const text: Shape = (value) => typeof value === "string";
const number: Shape = (value) => typeof value === "number";
const boolean: Shape = (value) => typeof value === "boolean";
const optional =
  (shape: Shape): Shape =>
  (value) =>
    value === undefined || shape(value);
const list =
  (shape: Shape): Shape =>
  (value) =>
    Array.isArray(value) && value.every(shape);
const oneOf =
  (...words: string[]): Shape =>
  (value) =>
    words.some((word) => word === value);

function record(fields: Record<string, Shape>): Shape {
  const entries = Object.entries(fields);
  return (value) =>
    typeof value === "object" && value !== null && entries.every(([key, shape]) => shape(Reflect.get(value, key)));
}

function union(kinds: Record<string, Record<string, Shape>>): Shape {
  const shapes = new Map<unknown, Shape>(Object.entries(kinds).map(([kind, fields]) => [kind, record(fields)]));
  return (value) => shapes.get((value as { kind?: unknown } | null | undefined)?.kind)?.(value) ?? false;
}

const line = optional(number);
const place = optional(record({ file: text, line }));
const thrown = record({ types: list(text), message: text, place });
const values: Shape = list((item) => value(item));
const value: Shape = union({
  nothing: {},
  null: {},
  boolean: { value: boolean },
  number: { text },
  text: { value: text },
  enum: { type: text, name: text },
  list: { items: values },
  set: { items: values },
  map: { entries: list((entry) => values(entry) && (entry as unknown[]).length === 2) },
  object: { type: text },
});

const isAnswer = record({
  final: boolean,
  needsRestart: optional(boolean),
  observation: record({
    replies: list(record({ text, drawn: number })),
    outcomes: list(
      union({
        returned: { printed: text, value },
        threw: { printed: text, thrown },
        absent: { printed: text, message: text },
      }),
    ),
    errorOutput: text,
    draws: list(record({ point: number, sides: number })),
    ending: union({
      finished: {},
      waiting: {},
      exited: { code: number, place },
      crashed: { thrown },
      outOfDice: { place },
      blocked: { finding: record({ file: text, line, message: text }) },
      unsupported: { what: text },
      overLimit: { limit: oneOf("time", "memory", "output", "stack", "disk", "processes"), place },
      died: { detail: text },
    }),
  }),
});
