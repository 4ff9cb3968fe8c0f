import type { Action, Reading } from "../../model/action.ts";
import type { Observation } from "../../model/run.ts";
import type { Part, Value } from "../../model/value.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { answersOf } from "../shared/trials.ts";
import { linkValue, namedIn, valuesIn } from "../values/graph.ts";
import type { StepsCase } from "./read.ts";
import { runsOfActions } from "./runs.ts";

/*
 * A getter is the student's code, and may change its object, throw or hang. So members are read in a run of their own,
 * which ends at their step, and only those are read that the spec or the reference's object has.
 */

const REFERENCE_DEPTH = 3;
/** A student's getter may make a copy where the reference's returns what it holds. */
const STUDENT_DEPTH = REFERENCE_DEPTH + 2;

/** The actions up to this step, which reads members. */
export function actionsReading({ steps }: StepsCase, index: number, reading: Reading): Action[] {
  return steps
    .slice(0, index + 1)
    .map(({ action }, at) =>
      action.kind !== "evaluate" ? action : at === index ? { ...action, reading } : { ...action, unused: true },
    );
}

/** The reference's answers, in which this step's objects have all the members that can be read. */
export async function readReference(one: StepsCase, index: number, built: BuiltSubmission): Promise<Observation[]> {
  const plain = await answersOf(runsOfActions(one), built);
  const hasOwn = partsAt(plain, index).some((value) => value.kind === "object" && value.own);
  if (!hasOwn) return plain;
  const members = { keys: [], names: "all" as const, depth: REFERENCE_DEPTH };
  const read = await built.reference(runsOfActions(one, actionsReading(one, index, { fields: "provided", members })));
  // A getter that waits for input or dice, or exits, leaves only the class to compare. One that hangs is a fault.
  const broken = read.find(({ ending }) => ending.kind === "overLimit" || ending.kind === "died");
  if (broken !== undefined) return answersOf([], { ...built, reference: async () => [broken] });
  return plain.map((answer, trial) => (read[trial]?.ending.kind === "finished" ? read[trial] : answer));
}

/** What must be read of a student's result, to compare it with the reference's. */
export function readingLike(answers: Observation[], index: number): Reading {
  const [keys, names] = [new Set<string>(), new Set<string>()];
  for (const value of partsAt(answers, index)) {
    if (value.kind === "record") for (const [name] of value.members) keys.add(name);
    if (value.kind === "object") for (const [name] of value.members ?? []) names.add(`${value.type}.${name}`);
  }
  return { fields: "provided", members: { keys: [...keys], names: [...names], depth: STUDENT_DEPTH } };
}

/** What must be read of a student's result, to compare it with a value in the spec. */
export function readingFor(literal: Value): Reading {
  const mappings = [...valuesIn(literal)].filter(({ kind }) => kind === "map");
  const keys = new Set(mappings.flatMap(namedIn).map(([key]) => key));
  return { fields: "none", members: { keys: [...keys], names: [], depth: depthOf(literal) } };
}

/** The parts of what this step returned in any trial, which leave out the plain items of a long list. */
export function partsAt(answers: Observation[], index: number): Part[] {
  return answers.flatMap(({ outcomes: { [index]: result } }) =>
    result?.kind === "returned" ? [result.value, ...(result.parts ?? [])] : [],
  );
}

/** Every value that this step returned, in any trial and at any depth. */
export function valuesAt(answers: Observation[], index: number): Value[] {
  return answers.flatMap(({ outcomes: { [index]: result } }) =>
    result?.kind === "returned" ? [...valuesIn(linkValue(result))] : [],
  );
}

function depthOf(literal: Value): number {
  const held = literal.kind === "list" ? literal.items : namedIn(literal).map(([, value]) => value);
  return held.reduce((most, value) => Math.max(most, depthOf(value)), 0) + Number(literal.kind === "map");
}
