import type { Expression } from "../../model/action.ts";
import type { Outline, Routine } from "../../model/outline.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { blameRoutines } from "../shared/compile-errors.ts";
import { findingAt, isOwn, lineage, titleOf } from "../shared/own-code.ts";
import { CallGraph } from "../structure/rules/call-graph.ts";
import type { Step } from "./read.ts";

/** What is known of a value: its class, and the student's routine that it last came from. */
interface Origin {
  type?: string;
  routine?: Routine;
}

/** Ties the failure of the last of these steps to the student's code: the method that it called, or a type error. */
export function locate(verdict: Verdict, steps: Step[], built: BuiltSubmission): Verdict {
  const { outline } = built;
  const variables = new Map<string, Origin>();
  const called = steps.map(({ action }) => {
    const origin = originOf(action.kind === "assign" ? action.target : action.value, variables, outline);
    if (action.kind === "declare") variables.set(action.name, origin);
    return origin.routine;
  });
  const roots = called.filter((routine) => routine !== undefined).reverse();
  const reached = reachedFrom(roots, [...variables.values()], outline);
  const last = called.at(-1);
  const evidence = { ...verdict.evidence };
  if (last !== undefined && evidence.findings === undefined) {
    evidence.findings = [findingAt(last)];
    evidence.methods = [...new Set(reached.map(titleOf))];
  }
  return blameRoutines({ ...verdict, evidence }, reached, built);
}

/** The call graph doesn't know of the objects that steps make, so their overrides are added to what it finds. */
function reachedFrom(roots: Routine[], objects: Origin[], outline: Outline): Routine[] {
  const graph = new CallGraph(outline, { generous: true });
  const reached = graph.routinesFrom(roots);
  const made = [...objects.map(({ type }) => type), ...reached.map(({ owner }) => owner)];
  const classes = new Set([...new Set(made)].flatMap((type = "") => lineage(type, outline)).map(({ name }) => name));
  const abstract = new Set(reached.filter((routine) => routine.abstract).map(({ name }) => name));
  const overrides = outline.routines.filter(({ owner = "", name }) => classes.has(owner) && abstract.has(name));
  return graph.routinesFrom([...roots, ...overrides]);
}

function originOf(value: Expression, variables: Map<string, Origin>, outline: Outline): Origin {
  const of = (inner: Expression): Origin => originOf(inner, variables, outline);
  const own = (wanted: (routine: Routine) => boolean): Routine[] =>
    outline.routines.filter((routine) => wanted(routine) && !routine.abstract && isOwn(routine, outline));
  switch (value.kind) {
    case "name":
      return variables.get(value.name) ?? { type: value.name };
    case "new": {
      const made = own(({ kind, owner }) => kind === "constructor" && owner === value.type);
      return { type: value.type, routine: overloadFor(value.args, made) };
    }
    case "call": {
      const { callee, args } = value;
      if (callee.kind !== "name" && callee.kind !== "member") return {};
      const target = callee.kind === "member" ? of(callee.target) : {};
      const kind = callee.kind === "member" ? "method" : "function";
      const named = own((routine) => routine.name === callee.name && routine.kind === kind);
      const routine = overloadFor(args, declaredBy(target.type, named, outline));
      return routine === undefined ? partOf(target) : { type: /^\w+/.exec(routine.returns)?.[0], routine };
    }
    case "member":
    case "index":
      return partOf(of(value.target));
    case "cast":
      return of(value.value);
    default:
      return {};
  }
}

/** An element, or a library's method such as `size()`, only reports on what the student's method returned. */
function partOf({ routine }: Origin): Origin {
  return routine?.kind === "constructor" ? {} : { routine };
}

/** Where the class of the object isn't known, a name will do only if one class has it. */
function declaredBy(type: string | undefined, named: Routine[], outline: Outline): Routine[] {
  if (type === undefined) return new Set(named.map(({ owner }) => owner)).size === 1 ? named : [];
  const ofOwners = lineage(type, outline).map(({ name }) => named.filter(({ owner }) => owner === name));
  return ofOwners.find((routines) => routines.length > 0) ?? [];
}

/** Overloads with one number of parameters are told apart only by which arguments are arrays, or text. */
function overloadFor(args: Expression[], routines: Routine[]): Routine | undefined {
  const fitting = routines.filter(({ parameters }) => parameters.length === args.length);
  const takes = ({ type }: Routine["parameters"][number], index: number): boolean =>
    type.endsWith("[]") === (args[index]?.kind === "array") &&
    /^string$/i.test(type) === (args[index]?.kind === "text");
  return fitting.find(({ parameters }) => parameters.every(takes)) ?? fitting[0] ?? routines[0];
}
