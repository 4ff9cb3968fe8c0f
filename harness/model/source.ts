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
}

/** A file's real folders and its corrected name, as compilers and linters should see it: `src/Die.java`. */
export function locationOf({ name, path }: Pick<SourceFile, "name" | "path">): string {
  return folderOf(path) + baseNameOf(name);
}

/** The folders of a path with their closing slash, or nothing for a file at the top. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

export function baseNameOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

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
