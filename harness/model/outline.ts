import { type Static, Type } from "@sinclair/typebox";
import { oneOf } from "./unions.ts";

export type Visibility = Static<typeof Visibility>;
export const Visibility = oneOf("public", "protected", "package", "private");

export type FileOutline = Static<typeof FileOutline>;
export const FileOutline = Type.Object({
  name: Type.String(),
  /** Every comment before the first statement in a body, and before the first member, without the comment marks. */
  header: Type.String(),
  /** False where syntax errors make this file's outline unreliable. */
  parsed: Type.Boolean(),
});

export type Attribute = Static<typeof Attribute>;
export const Attribute = Type.Object({
  name: Type.String(),
  line: Type.Number(),
  visibility: Visibility,
  static: Type.Boolean(),
  /** With simple names, as the language writes it: `int[]`, `Collection<Integer>`. */
  type: Type.String(),
});

export type TypeOutline = Static<typeof TypeOutline>;
export const TypeOutline = Type.Object({
  file: Type.String(),
  line: Type.Number(),
  name: Type.String(),
  kind: oneOf("class", "interface", "enum"),
  abstract: Type.Boolean(),
  documented: Type.Boolean(),
  /** Simple names of all superclasses, nearest first. */
  extends: Type.Array(Type.String()),
  /** Simple names of all interfaces, inherited ones too. */
  implements: Type.Array(Type.String()),
  /** An enum's members, in order. */
  members: Type.Array(Type.String()),
  /** Declared fields and parameter properties, without static constants. `#name` is a private `name`. */
  attributes: Type.Array(Attribute),
});

/** One of the names by which a rule can mean a use. */
export type CodeName = Static<typeof CodeName>;
export const CodeName = Type.Object({
  /** The package or module, with dots: `java.util`, `fs.promises`. Empty where a ban on it should not apply. */
  package: Type.String(),
  /** The class or object, with those around it: `Map.Entry`, `System.out`. Empty for a function. */
  type: Type.String(),
  /** Empty where an object is created. */
  member: Type.String(),
  /** `lab` is the student's and the provided code. It is left out where the compiler couldn't resolve the name. */
  origin: Type.Optional(oneOf("lab", "library")),
  /** A supertype that only a library refers to. Creating a `String` is no use of `java.io`. */
  indirect: Type.Optional(Type.Boolean()),
});

export type Use = Static<typeof Use>;
export const Use = Type.Object({
  /**
   * A `call` may also be a reference to a method, and a `read` is of a library's field. A `loop` goes over all the
   * members of the enum in `owner`, while `for` and `while` are the statements.
   */
  kind: oneOf("call", "create", "read", "loop", "for", "while"),
  /** The class, enum, global or module, by its own simple name whatever the alias: `Math`, `crypto`. Else empty. */
  owner: Type.String(),
  /** The method, function or field. Empty for the other kinds. */
  name: Type.String(),
  names: Type.Optional(Type.Array(CodeName)),
  /** The ids of the routines and links that it runs, going by the objects that the code itself makes. */
  runs: Type.Optional(Type.Array(Type.String())),
  /** The object that a method is called on, where that is known: `this`, or the class that it was created from. */
  on: Type.Optional(Type.String()),
  /** What it could also run, given objects from elsewhere. */
  mayRun: Type.Optional(Type.Array(Type.String())),
  line: Type.Number(),
});

/**
 * A node of the call graph that no rule can have as its subject: a lambda, or a method of an anonymous class. One with
 * no file stands for all the implementations of a method, so that each call needs only one edge.
 */
export type Link = Static<typeof Link>;
export const Link = Type.Object({ id: Type.String(), file: Type.String(), uses: Type.Array(Use) });

export type Routine = Static<typeof Routine>;
export const Routine = Type.Object({
  file: Type.String(),
  line: Type.Number(),
  /** Unique within the outline. */
  id: Type.String(),
  /** `body` is code outside any routine: a file's top level, or a class's initialisers. */
  kind: oneOf("method", "constructor", "function", "body"),
  name: Type.String(),
  /** The type that declares it. */
  owner: Type.Optional(Type.String()),
  endLine: Type.Number(),
  visibility: Visibility,
  static: Type.Boolean(),
  abstract: Type.Boolean(),
  documented: Type.Boolean(),
  /** Whether it replaces or implements an inherited method, `Object`'s too. One that only overloads does not. */
  overrides: Type.Boolean(),
  parameters: Type.Array(Type.Object({ type: Type.String(), optional: Type.Boolean() })),
  returns: Type.String(),
  /** What it does, the lambdas inside it included. */
  uses: Type.Array(Use),
});

/** How the source is built, in no particular language, with names resolved by its compiler. */
export type Outline = Static<typeof Outline>;
export const Outline = Type.Object({
  /** The student's own files only. `types` and `routines` cover the provided files too. */
  files: Type.Array(FileOutline),
  types: Type.Array(TypeOutline),
  routines: Type.Array(Routine),
  links: Type.Array(Link),
});
