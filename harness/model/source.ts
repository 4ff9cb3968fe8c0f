import { type Static, Type } from "@sinclair/typebox";

/** The `id` of a language's descriptor, such as "java". */
export type Language = string;

/** Decoded source, with no byte order mark and with `\n` line ends. */
export interface SourceFile {
  /**
   * The unique name that findings refer to: `Die.java`. Where graded files share a name, those that the spec doesn't
   * mean have their folders in front: `list/Node.java`.
   */
  name: string;
  /** Where it was handed in, with `/` between folders: `src/die-1.java`. */
  path: string;
  text: string;
  /** The student's own packages that it imports whole. Such an import is valid even if none of their files is graded. */
  ownPackages?: string[];
  /** The files in its folder that are never graded but that a style rule may ask for, such as `package-info.java`. */
  beside?: string[];
}

// These are in a file without schemas, so that child processes can load them too.
export { baseNameOf, folderOf, locationOf } from "./paths.ts";

export type Place = Static<typeof Place>;
export const Place = Type.Object({
  /** A `SourceFile.name`. */
  file: Type.String(),
  line: Type.Optional(Type.Number()),
});

/** Something that a compiler, a linter or a rule says about a place in the source. */
export type Finding = Static<typeof Finding>;
export const Finding = Type.Object({
  ...Place.properties,
  message: Type.String(),
  /** The linter's name for the rule. */
  rule: Type.Optional(Type.String()),
});

/** A file's name without its extension, which is how a spec names it. */
export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

export function showPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
