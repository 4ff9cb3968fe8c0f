import { type Static, Type } from "@sinclair/typebox";
import { tagged } from "./unions.ts";

/** What a call returned, in no particular language. */
export type Value = Static<typeof Value>;
export const Value = Type.Recursive((Self) =>
  Type.Union([
    // This is `undefined`, or the result of a `void` method.
    tagged("nothing", {}),
    tagged("null", {}),
    tagged("boolean", { value: Type.Boolean() }),
    // A number is sent as text, so that a `long`, `NaN` and `Infinity` survive JSON.
    tagged("number", { text: Type.String() }),
    // This is a string or a `char`.
    tagged("text", { value: Type.String() }),
    tagged("enum", { type: Type.String(), name: Type.String() }),
    // This is an array or any other ordered collection.
    tagged("list", { items: Type.Array(Self) }),
    tagged("set", { items: Type.Array(Self) }),
    tagged("map", { entries: Type.Array(Type.Tuple([Self, Self])) }),
    // Of anything else, and of whatever is nested too deeply, only the class is known.
    tagged("object", { type: Type.String() }),
  ]),
);
