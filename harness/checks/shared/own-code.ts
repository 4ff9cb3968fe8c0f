import type { Outline, Routine, TypeOutline } from "../../model/outline.ts";
import type { Finding, Place } from "../../model/source.ts";
import type { BuiltSubmission } from "../built-submission.ts";

export function wordsOf(text: string): string[] {
  return text.split(/[^\p{L}\d_$]+/u);
}

export function sourceLines(file: string, { files }: BuiltSubmission): string[] {
  return files.find(({ name }) => name === file)?.text.split("\n") ?? [];
}

/** A class and its superclasses, nearest first, as far as the lab declares them. */
export function lineage(name: string, { types }: Outline): TypeOutline[] {
  const type = types.find((one) => one.name === name);
  return [name, ...(type?.extends ?? [])].flatMap((each) => types.find((one) => one.name === each) ?? []);
}

export function holds(routine: Routine, { file, line = 0 }: Place): boolean {
  return file === routine.file && line >= routine.line && line <= routine.endLine;
}

export function routineAt(place: Place, { routines }: Outline): Routine | undefined {
  return routines.find((routine) => routine.kind !== "body" && holds(routine, place));
}

export function titleOf({ kind, owner, name }: Routine): string {
  return kind === "constructor" ? `${owner}'s constructor` : [owner, name].filter(Boolean).join(".");
}

export function isOwn({ file }: Routine, { files }: Outline): boolean {
  return files.some(({ name }) => name === file);
}

/** Points at the method that a check called. */
export function findingAt(routine: Routine): Finding {
  return { file: routine.file, line: routine.line, message: `The check called ${titleOf(routine)}.` };
}
