interface Entry {
  object: object;
  prototype: object | null;
  extensible: boolean;
  enumerables: number;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

/** A record of a VM context's built-in objects, used to tell whether a run has changed any of them. */
export class Snapshot {
  readonly #seen = new Set<unknown>();
  readonly #entries: Entry[] = [];
  readonly #writables: { object: Record<PropertyKey, unknown>; key: PropertyKey; value: unknown }[] = [];

  /** Records every object that can be reached from a value. Getters are not called. */
  add(value: unknown): void {
    // The driver's own objects belong to another context, which is not recorded.
    if (Object(value) !== value || value instanceof Object || this.#seen.has(value)) return;
    this.#seen.add(value);
    const object = value as Record<PropertyKey, unknown>;
    const prototype = Reflect.getPrototypeOf(object);
    this.add(prototype);
    const keys = Reflect.ownKeys(object);
    // Most functions are plain methods such as `Math.floor`. Freezing those is cheaper than checking them.
    if (typeof value === "function" && keys.length <= 2) {
      Object.freeze(object);
      return;
    }
    const descriptors = keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key) ?? {});
    const [extensible, enumerables] = [Reflect.isExtensible(object), Object.keys(object).length];
    this.#entries.push({ object, prototype, extensible, enumerables, keys, descriptors });
    descriptors.forEach(({ writable, value, get, set }, index) => {
      if (writable) this.#writables.push({ object, key: keys[index] as PropertyKey, value });
      this.add(value);
      this.add(get);
      this.add(set);
    });
  }

  /** Code that `onlyAssigns` can only change a value or add a key, so a quicker comparison is enough for it. */
  isUnchanged(onlyAssigns: boolean): boolean {
    if (!this.#entries.every(hasSameShape)) return false;
    return onlyAssigns
      ? this.#writables.every(({ object, key, value }) => object[key] === value)
      : this.#entries.every(hasSameProperties);
  }
}

function hasSameShape({ object, prototype, extensible, enumerables, keys }: Entry): boolean {
  return (
    Object.getPrototypeOf(object) === prototype &&
    Object.isExtensible(object) === extensible &&
    Object.keys(object).length === enumerables &&
    Reflect.ownKeys(object).length === keys.length
  );
}

function hasSameProperties({ object, keys, descriptors }: Entry): boolean {
  return keys.every((key, index) => isSame(Reflect.getOwnPropertyDescriptor(object, key), descriptors[index]));
}

function isSame(now: PropertyDescriptor | undefined, then: PropertyDescriptor | undefined): boolean {
  return (
    now !== undefined &&
    then !== undefined &&
    Object.is(now.value, then.value) &&
    now.get === then.get &&
    now.set === then.set &&
    now.writable === then.writable &&
    now.enumerable === then.enumerable &&
    now.configurable === then.configurable
  );
}
