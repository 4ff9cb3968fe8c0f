import type { Place } from "./source.ts";

/** How the source is built, in no particular language, with names resolved by its compiler. */
export interface Outline {
  /** The student's own files only. `types` and `routines` cover the provided files too. */
  files: FileOutline[];
  types: TypeOutline[];
  routines: Routine[];
}

export interface FileOutline {
  name: string;
  /** Every comment before the first statement in a body, and before the first member, without the comment marks. */
  header: string;
  /** False where syntax errors make this file's outline unreliable. */
  parsed: boolean;
}

export type Visibility = "public" | "protected" | "package" | "private";

export interface TypeOutline extends Required<Place> {
  name: string;
  kind: "class" | "interface" | "enum";
  abstract: boolean;
  documented: boolean;
  /** Simple names of all superclasses, nearest first. */
  extends: string[];
  /** Simple names of all interfaces, inherited ones too. */
  implements: string[];
  /** An enum's members, in order. */
  members: string[];
  /** Declared fields and parameter properties, without static constants. `#name` is a private `name`. */
  attributes: Attribute[];
}

export interface Attribute {
  name: string;
  line: number;
  visibility: Visibility;
  static: boolean;
  /** With simple names, as the language writes it: `int[]`, `Collection<Integer>`. */
  type: string;
}

export interface Routine extends Required<Place> {
  /** Unique within the outline. */
  id: string;
  /** `body` is code outside any routine: a file's top level, or a class's initialisers. */
  kind: "method" | "constructor" | "function" | "body";
  name: string;
  /** The type that declares it. */
  owner?: string;
  endLine: number;
  visibility: Visibility;
  static: boolean;
  abstract: boolean;
  documented: boolean;
  /** Whether it replaces or implements an inherited method, `Object`'s too. One that only overloads does not. */
  overrides: boolean;
  parameters: { type: string; optional: boolean }[];
  returns: string;
  /** What it does, the lambdas inside it included. */
  uses: Use[];
}

export interface Use {
  /** A `call` may also be a reference to a method. A `loop` goes over all the members of the enum in `owner`. */
  kind: "call" | "create" | "loop";
  /** The class, enum, global or module, by its own simple name whatever the alias: `Math`, `crypto`. Else empty. */
  owner: string;
  /** The method or function called. Empty for the other kinds. */
  name: string;
  /** The routine that it reaches, where that is in the outline. */
  target?: string;
  line: number;
}
