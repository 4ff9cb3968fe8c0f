import type { Outline, Routine, Use } from "../../../model/outline.ts";

export interface Reached extends Use {
  file: string;
}

/** What these routines do, themselves or through the student's other routines. Routines of `closed` are not looked into. */
export function reachableUses(routines: Routine[], outline: Outline, closed?: string): Reached[] {
  const own = outline.routines.filter(
    ({ file, owner }) => outline.files.some(({ name }) => name === file) && (closed === undefined || owner !== closed),
  );
  const seen = new Set(routines);
  const uses: Reached[] = [];
  for (const { uses: direct, file } of seen) {
    for (const use of direct) {
      uses.push({ ...use, file });
      // Creating an object also runs its class's initialisers.
      const next = own.filter(
        ({ id, kind, owner }) => id === use.target || (use.kind === "create" && kind === "body" && owner === use.owner),
      );
      for (const routine of next) seen.add(routine);
    }
  }
  return uses;
}

/** Whether a use is of `Class`, `Class.method` or `function`, as a spec names them. */
export function isUseOf(use: Use, name: string): boolean {
  return use.kind !== "loop" && [use.owner || use.name, `${use.owner}.${use.name}`].includes(name);
}
