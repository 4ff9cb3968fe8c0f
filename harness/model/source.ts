/** Decoded source, with no byte order mark and with `\n` line ends. */
export interface SourceFile {
  /** The name that the lab knows the file by, without folders: `Die.java`. */
  name: string;
  /** Where it was handed in, with `/` between folders: `src/die-1.java`. */
  path: string;
  text: string;
}

export interface Place {
  /** A `SourceFile.name`. */
  file: string;
  line?: number;
}

/** Something that a compiler, a linter or a rule says about a place in the source. */
export interface Finding extends Place {
  message: string;
  /** The linter's name for the rule. */
  rule?: string;
}

/** A file's name without its extension, which is how a spec names it. */
export function stemOf(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

export function showPlace({ file, line }: Place): string {
  return line === undefined ? file : `${file}:${line}`;
}
