import type { Build } from "../toolchain.ts";

/** The part of what `Builder.java` writes that a mutant can change. */
interface Classes {
  classes: { name: string; bytes: string }[];
  /** The name of each class's source file. */
  sources: Record<string, string>;
}

/** `Program.java` reads the result. */
export function changesOf(base: Build, mutant: Build): string {
  const before = new Map((JSON.parse(base.program) as Classes).classes.map(({ name, bytes }) => [name, bytes]));
  const { classes, sources } = JSON.parse(mutant.program) as Classes;
  return JSON.stringify({ classes: classes.filter(({ name, bytes }) => before.get(name) !== bytes), sources });
}
