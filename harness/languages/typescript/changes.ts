import type { Build } from "../toolchain.ts";
import type { Module } from "./program.ts";

/** The mutant's modules that differ from the base's, as JSON. `Code.changedBy` reads it. */
export function changesOf(base: Build, mutant: Build): string {
  const modulesOf = ({ program }: Build): Module[] => JSON.parse(program) as Module[];
  const before = new Map(modulesOf(base).map(({ name, code }) => [name, code]));
  return JSON.stringify(modulesOf(mutant).filter(({ name, code }) => before.get(name) !== code));
}
