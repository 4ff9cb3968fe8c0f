import { createWrappedNode, type SourceFile, ts } from "ts-morph";
import type { Outline } from "../../../../model/outline.ts";
import type { Unit } from "../host.ts";
import { headerOf } from "./comments.ts";
import { isType } from "./declarations.ts";
import { Dispatch } from "./dispatch.ts";
import { routinesOf } from "./routines.ts";
import { descendantsOf } from "./syntax.ts";
import { typeOutlineOf } from "./types.ts";
import { linksOf } from "./uses.ts";

/** Reads the outline with ts-morph. It wraps the program that was type-checked, since a `Project` would check again. */
export function outlineOf(program: ts.Program, units: Unit[]): Outline {
  const wrapped = wrap(program, units);
  const files = units.map((unit, index) => ({ ...unit, source: wrapped[index] as SourceFile }));
  const sources = new Map(files.map(({ name, source }) => [source, name]));
  const dispatch = new Dispatch(sources.keys());
  const routines = files.flatMap(({ name, source }) => routinesOf(source, name, dispatch));
  return {
    files: files
      .filter(({ own }) => own)
      .map(({ name, tree, source }) => ({
        name,
        header: headerOf(source),
        parsed: program.getSyntacticDiagnostics(tree).length === 0,
      })),
    types: files.flatMap(({ name, source }) =>
      descendantsOf(source)
        .filter(isType)
        .map((type) => typeOutlineOf(type, name)),
    ),
    routines,
    links: linksOf(dispatch, sources),
  };
}

/**
 * The files are wrapped through one holder. Each call of `createWrappedNode` makes its own wrappers, so a class would
 * otherwise be a different object in every file that uses it.
 */
function wrap(program: ts.Program, units: Unit[]): SourceFile[] {
  const trees = ts.factory.createNodeArray(units.map(({ tree }) => tree));
  const holder = Object.assign(ts.createSourceFile("/holder.ts", "", ts.ScriptTarget.Latest), { trees });
  const wrapped = createWrappedNode(holder, { typeChecker: program.getTypeChecker() });
  return wrapped.getNodeProperty<"trees", typeof holder>("trees") ?? [];
}
