interface Entry {
  object: object;
  prototype: object | null;
  extensible: boolean;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

/** A record of built-in objects, used to tell whether a run has changed any of them. */
export class Snapshot {
  readonly #seen = new Set<unknown>();
  readonly #entries: Entry[] = [];
  readonly #excludes: (value: unknown) => boolean;

  constructor(excludes: (value: unknown) => boolean) {
    this.#excludes = excludes;
  }

  /** Records every object that can be reached from a value. Getters are not called. */
  add(value: unknown, mayFreeze = true): void {
    if (Object(value) !== value || this.#seen.has(value) || this.#excludes(value)) return;
    this.#seen.add(value);
    const object = value as object;
    const prototype = Reflect.getPrototypeOf(object);
    this.add(prototype);
    const keys = Reflect.ownKeys(object);
    // Most functions are plain methods such as `Math.floor`. Freezing those is cheaper than checking them.
    // Freezing a prototype that has been recorded would count as a change, and cost every run a new process.
    if (mayFreeze && isPlainFunction(object, keys) && !this.#seen.has(object.prototype)) {
      Object.freeze(Object.freeze(object).prototype);
      return;
    }
    const descriptors = keys.map((key) => Reflect.getOwnPropertyDescriptor(object, key) ?? {});
    this.#entries.push({ object, prototype, extensible: Reflect.isExtensible(object), keys, descriptors });
    descriptors.forEach(({ value, get, set }, index) => {
      // `util.promisify` writes to the functions that Node keeps under its symbol.
      this.add(value, keys[index] !== PROMISIFIED);
      this.add(get);
      this.add(set);
    });
  }

  isUnchanged(): boolean {
    return this.#entries.every(isUnchanged);
  }
}

const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

function isPlainFunction(object: object, keys: PropertyKey[]): object is { prototype?: object } {
  if (typeof object !== "function" || !keys.every((key) => key === "length" || key === "name" || key === "prototype"))
    return false;
  const { prototype } = object;
  return !keys.includes("prototype") || (isPlainObject(prototype) && Reflect.ownKeys(prototype).length <= 1);
}

function isPlainObject(value: unknown): value is object {
  return Object(value) === value && Object.getPrototypeOf(value) === Object.prototype;
}

function isUnchanged({ object, prototype, extensible, keys, descriptors }: Entry): boolean {
  if (Reflect.getPrototypeOf(object) !== prototype || Reflect.isExtensible(object) !== extensible) return false;
  const now = Reflect.ownKeys(object);
  if (now.length !== keys.length) return false;
  for (let index = 0; index < now.length; index++) {
    const key = now[index] as PropertyKey;
    if (key !== keys[index] || !isSame(Reflect.getOwnPropertyDescriptor(object, key), descriptors[index])) return false;
  }
  return true;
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
