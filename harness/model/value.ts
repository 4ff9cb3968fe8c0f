import { type Static, type TSchema, Type } from "@sinclair/typebox";
import { tagged } from "./unions.ts";

const LEAVES = [
  // This is the result of a `void` function. In version 1 of the frozen answers it is also `undefined`.
  tagged("nothing", {}),
  tagged("undefined", {}),
  tagged("null", {}),
  tagged("boolean", { value: Type.Boolean() }),
  // A number is sent as text, so that a `long`, `NaN` and `Infinity` survive JSON.
  tagged("number", { text: Type.String() }),
  // This is a string or a `char`.
  tagged("text", { value: Type.String() }),
  tagged("enum", { type: Type.String(), name: Type.String() }),
  // Reading this part of a value threw an exception of this class.
  tagged("threw", { type: Type.String() }),
  // The value is past `MAX_VALUE_ITEMS` or `MAX_VALUE_CHARACTERS`. It equals nothing, not even itself.
  tagged("cutShort", {}),
] as const;

export type Leaf = Static<(typeof LEAVES)[number]>;

/** A list is an array or any other ordered collection. */
interface Collection<Held> {
  kind: "list" | "set";
  items: Held[];
}

interface Mapping<Held> {
  kind: "map";
  entries: [Held, Held][];
}

/** Java's `Optional`, which holds null if it is empty. */
interface Optional<Held> {
  kind: "optional";
  item: Held;
}

/** A Java record or, with no `type`, a plain object. */
interface Struct<Held> {
  kind: "record";
  type?: string;
  members: [string, Held][];
}

/** Any other object. Where it has no more than a `type`, only its class is known. */
export interface Instance<Held = Value> {
  kind: "object";
  type: string;
  /** Students write its class, so its content is known only from its `members`. */
  own?: boolean;
  /** The whole content of a date, a `StringBuilder` or the like. */
  text?: string;
  fields?: [string, Held][];
  /** Present only if the step's `Reading` asked for them. A getter's name ends in `()`. */
  members?: [string, Held][];
}

/** What a call returned, in no particular language. It may have cycles and any depth, so nothing recurses over it. */
export type Value = Leaf | Collection<Value> | Mapping<Value> | Optional<Value> | Struct<Value> | Instance<Value>;

/** A value as a driver sends it. What it holds is sent beside it, in `parts`, so the JSON is never deep. */
export type Part = Leaf | Collection<Item> | Mapping<Item> | Optional<Item> | Struct<Item> | Instance<Item>;

/**
 * `[0]` refers to the value itself, and `[n]` to the nth of its `parts`. A plain JSON value stands for itself, which
 * keeps a long list short. Version 1 of the frozen answers has whole parts in place.
 */
export type Item = number | string | boolean | null | [number] | Part;

function partOf(Self: TSchema): TSchema {
  const Item = Type.Union([
    ...[Type.Number(), Type.String(), Type.Boolean(), Type.Null()],
    ...[Type.Tuple([Type.Integer({ minimum: 0 })]), Self],
  ]);
  const Members = Type.Array(Type.Tuple([Type.String(), Item]));
  return Type.Union([
    ...LEAVES,
    tagged("list", { items: Type.Array(Item) }),
    tagged("set", { items: Type.Array(Item) }),
    tagged("map", { entries: Type.Array(Type.Tuple([Item, Item])) }),
    tagged("optional", { item: Item }),
    tagged("record", { type: Type.Optional(Type.String()), members: Members }),
    tagged("object", {
      type: Type.String(),
      own: Type.Optional(Type.Boolean()),
      text: Type.Optional(Type.String()),
      fields: Type.Optional(Members),
      members: Type.Optional(Members),
    }),
  ]);
}

export const Part = Type.Unsafe<Part>(Type.Recursive(partOf));
