import type { Module } from "../program.ts";

/** What the compiler knew of a class of the submission or of the provided files. */
interface Registration {
  own: boolean;
  nonPublic: string[];
  /** Reads the `#` fields that this class declares. */
  secretsOf(self: object): [string, unknown][];
}

const byPrototype = new WeakMap<object, Registration>();

/** The `__class` of a module's scope, which each of its classes calls as it is defined. */
export function registrarOf({ own }: Module): unknown {
  return (type: { prototype: object }, nonPublic: string[], secretsOf: Registration["secretsOf"]): void => {
    byPrototype.set(type.prototype, { own, nonPublic, secretsOf });
  };
}

/** The prototypes of an object, its own class's first, without `Object.prototype`. */
export function prototypesOf(value: object): object[] {
  const levels: object[] = [];
  for (let level = Object.getPrototypeOf(value); level !== null; level = Object.getPrototypeOf(level))
    levels.push(level);
  return levels.slice(0, -1);
}

export function registrationOf(prototype: object | undefined): Registration | undefined {
  return prototype && byPrototype.get(prototype);
}

/** Every field of an object. This runs none of its code. */
export function fieldsOf(value: object): [string, unknown][] {
  const fields = Object.keys(value).flatMap((key): [string, unknown][] => {
    const property = Object.getOwnPropertyDescriptor(value, key);
    return property && "value" in property ? [[key, property.value]] : [];
  });
  for (const [level, prototype] of prototypesOf(value).entries()) {
    try {
      for (const [name, held] of byPrototype.get(prototype)?.secretsOf(value) ?? [])
        fields.push([fields.some(([taken]) => taken === name) ? `${name} (${level})` : name, held]);
    } catch {
      // An object that was copied with `Object.create` has no `#` fields.
    }
  }
  return fields;
}
