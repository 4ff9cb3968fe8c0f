/** The code of a step, in no particular language. */
export type Action =
  | { kind: "declare"; name: string; value: Expression }
  | { kind: "assign"; target: Expression; value: Expression }
  /** With `enumType`, a result that is a member of that enum is reported by name, whatever its value. */
  | { kind: "evaluate"; value: Expression; enumType?: string };

export type Expression =
  | { kind: "null" }
  | { kind: "boolean"; value: boolean }
  | { kind: "text"; value: string }
  /** Decimal digits with an optional sign, kept as text so that a `long` stays whole and `2.0` stays a `double`. */
  | { kind: "number"; text: string }
  | { kind: "array"; items: Expression[] }
  /** A variable of an earlier step, or else a class, enum or function. */
  | { kind: "name"; name: string }
  | { kind: "member"; target: Expression; name: string }
  | { kind: "index"; target: Expression; index: Expression }
  /** `callee` is a `member`, or the `name` of a function. */
  | { kind: "call"; callee: Expression; args: Expression[] }
  /** `Set` and `Map` take an array, as in TypeScript, in every language. */
  | { kind: "new"; type: string; args: Expression[] }
  /** `x as long` picks a Java overload, and means nothing to TypeScript. */
  | { kind: "cast"; value: Expression; type: string };
