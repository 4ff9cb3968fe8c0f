/** What a call returned, in no particular language. */
export type Value =
  /** `undefined`, or the result of a `void` method. */
  | { kind: "nothing" }
  | { kind: "null" }
  | { kind: "boolean"; value: boolean }
  /** As text, so that a `long`, `NaN` and `Infinity` survive JSON. */
  | { kind: "number"; text: string }
  /** A string or a `char`. */
  | { kind: "text"; value: string }
  | { kind: "enum"; type: string; name: string }
  /** An array or any other ordered collection. */
  | { kind: "list"; items: Value[] }
  | { kind: "set"; items: Value[] }
  | { kind: "map"; entries: [Value, Value][] }
  /** Anything else, and whatever is nested too deeply. Only its class is known. */
  | { kind: "object"; type: string };
