import type { ts } from "@ts-morph/common";
import type { Outline } from "../../../../model/outline.ts";
import type { Unit } from "../host.ts";
import { headerOf } from "./comments.ts";
import { routinesOf } from "./routines.ts";
import { descendantsOf } from "./syntax.ts";
import { isType, typeOutlineOf } from "./types.ts";

export function outlineOf(program: ts.Program, units: Unit[]): Outline {
  const checker = program.getTypeChecker();
  return {
    files: units
      .filter(({ own }) => own)
      .map(({ name, tree }) => ({
        name,
        header: headerOf(tree),
        parsed: program.getSyntacticDiagnostics(tree).length === 0,
      })),
    types: units.flatMap(({ name, tree }) =>
      descendantsOf(tree)
        .filter(isType)
        .map((node) => typeOutlineOf(checker, node, name)),
    ),
    routines: units.flatMap((unit) => routinesOf(checker, unit)),
  };
}
