interface Entry {
  object: object;
  prototype: object | null;
  extensible: boolean;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

/** A record of a realm's built-in objects, to tell whether a run has left any mark on them. */
export class Snapshot {
  readonly #seen = new Set<unknown>();
  readonly #entries: Entry[] = [];

  /** Adds all that can be reached from a value. Getters are not called. */
  add(value: unknown): void {
    // Our own objects lead to the driver's realm, which is not watched.
    if (Object(value) !== value || value instanceof Object || this.#seen.has(value)) return;
    this.#seen.add(value);
    const object = value as object;
    this.add(Reflect.getPrototypeOf(object));
    // Most are plain methods such as `Math.floor`. Nobody stores anything on those, so they need no watching.
    if (typeof object === "function" && Reflect.ownKeys(object).length <= 2) {
      Object.freeze(object);
      return;
    }
    const entry = entryOf(object);
    this.#entries.push(entry);
    for (const part of entry.descriptors.flatMap(({ value, get, set }) => [value, get, set])) this.add(part);
  }

  /** Unless code `redefines` properties, it can change nothing of one but its value, which is far quicker to read. */
  isUnchanged(redefines: boolean): boolean {
    for (const entry of this.#entries) if (!isUnchanged(entry, redefines)) return false;
    return true;
  }
}

function entryOf(object: object): Entry {
  const keys = Reflect.ownKeys(object);
  return {
    object,
    prototype: Reflect.getPrototypeOf(object),
    extensible: Reflect.isExtensible(object),
    keys,
    descriptors: keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key) ?? {}),
  };
}

function isUnchanged({ object, prototype, extensible, keys, descriptors }: Entry, redefines: boolean): boolean {
  if (Reflect.getPrototypeOf(object) !== prototype || Reflect.isExtensible(object) !== extensible) return false;
  if (Reflect.ownKeys(object).length !== keys.length) return false;
  for (let index = 0; index < keys.length; index++) {
    const key = keys[index] as PropertyKey;
    const then = descriptors[index] as PropertyDescriptor;
    if (redefines || then.set !== undefined) {
      if (!isSame(Reflect.getOwnPropertyDescriptor(object, key), then)) return false;
    } else if (then.writable && (object as Record<PropertyKey, unknown>)[key] !== then.value) return false;
  }
  return true;
}

function isSame(now: PropertyDescriptor | undefined, then: PropertyDescriptor): boolean {
  return (
    now !== undefined &&
    Object.is(now.value, then.value) &&
    now.get === then.get &&
    now.set === then.set &&
    now.writable === then.writable &&
    now.enumerable === then.enumerable &&
    now.configurable === then.configurable
  );
}
