/** The code of a step, in no particular language. */
export type Action =
  | { kind: "declare"; name: string; value: Expression }
  | { kind: "assign"; target: Expression; value: Expression }
  | {
      kind: "evaluate";
      value: Expression;
      /** A result that is a member of this enum is reported by name, whatever its value. */
      enumType?: string;
      /** Nothing is expected of the result, so it is not described. */
      unused?: true;
      reading?: Reading;
      /** Asks whether the result is, or equals, another value. The driver then describes a list of the two. */
      test?: { kind: "is" | "equals"; other: Expression };
    };

/** What a driver describes of the objects in a result. By default it gives the fields of provided classes. */
export interface Reading {
  /** Whose objects are described by all their fields. Library classes count as provided. */
  fields: "none" | "provided" | "all";
  /** Reading members runs the student's code, so only the last step of a run asks for it. */
  members?: {
    /** Each is read from any object that has it as a field, `x()`, `getX()` or `isX()`. */
    keys: string[];
    /** Public fields and getters of the classes that students write, such as `Card.holder` and `Card.getAge()`. */
    names: string[] | "all";
    /** A getter such as `getInverse()` makes objects without end, so only this many such objects in a row are read. */
    depth: number;
  };
}

export type Expression =
  | { kind: "null" }
  | { kind: "boolean"; value: boolean }
  | { kind: "text"; value: string }
  /** A decimal number, kept as text so that a `long` stays whole and `2.0` stays a `double`. `big` is for `10n`. */
  | { kind: "number"; text: string; big?: true }
  | { kind: "regex"; pattern: string; flags: string }
  /** A plain object, or in Java a `Map`. */
  | { kind: "object"; keys: string[]; items: Expression[] }
  | { kind: "array"; items: Expression[] }
  /** A variable of an earlier step, or else a class, enum or function. */
  | { kind: "name"; name: string }
  | { kind: "member"; target: Expression; name: string }
  | { kind: "index"; target: Expression; index: Expression }
  /** `callee` is a `member`, or the `name` of a function. */
  | { kind: "call"; callee: Expression; args: Expression[] }
  /** `type` may be qualified. `Set` and `Map` take an array, as in TypeScript, in every language. */
  | { kind: "new"; type: string; args: Expression[] }
  /** `x as long` picks a Java overload, and means nothing to TypeScript. */
  | { kind: "cast"; value: Expression; type: string };

/** The variables, classes, enums and functions that a step needs. */
export function namesIn(action: Action): string[] {
  const names = namesUnder(action.value);
  if (action.kind === "assign") return [...namesUnder(action.target), ...names];
  if (action.kind === "declare") return names;
  const { enumType, test } = action;
  return [
    ...names,
    ...(enumType === undefined ? [] : [enumType]),
    ...(test === undefined ? [] : namesUnder(test.other)),
  ];
}

function namesUnder(expression: Expression): string[] {
  switch (expression.kind) {
    case "name":
      return [expression.name];
    case "array":
    case "object":
      return expression.items.flatMap(namesUnder);
    case "member":
      return namesUnder(expression.target);
    case "index":
      return [expression.target, expression.index].flatMap(namesUnder);
    case "call":
      return [expression.callee, ...expression.args].flatMap(namesUnder);
    case "new":
      return [...expression.type.split(".", 1), ...expression.args.flatMap(namesUnder)];
    case "cast":
      return namesUnder(expression.value);
    default:
      return [];
  }
}
