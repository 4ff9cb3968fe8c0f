import { type Module, WHOLE_MODULE } from "../program.ts";
import { stemOf } from "../resolve.ts";

/** A student's exports as a helper imports them. Like a step, it finds a class whether or not it is the default export. */
export function seenByHelper(module: Module, exports: unknown): object {
  const own = Object(exports);
  const keys = new Map(module.exports);
  const replaced = new Map<string, unknown>();
  /** A spy takes the export's place for the student's other files too, unless the export can't be set. */
  const set = (name: string, value: unknown): boolean => {
    const key = keys.get(name) ?? name;
    if (!(key in own && Reflect.set(own, key, value))) replaced.set(name, value);
    return true;
  };
  const get = (name: string): unknown => {
    if (replaced.has(name)) return replaced.get(name);
    if (name === "__esModule") return true;
    const key = keys.get(name) ?? (name === "default" && !(name in own) ? mainKeyOf(module) : undefined);
    if (key === WHOLE_MODULE) return exports;
    return own[key ?? name] ?? (name === stemOf(module.name) ? own.default : undefined);
  };
  return new Proxy(
    {},
    {
      get: (_, name) => (typeof name === "string" ? get(name) : undefined),
      set: (_, name, value) => set(String(name), value),
      defineProperty: (_, name, { value }) => set(String(name), value),
      has: (_, name) => typeof name === "string" && get(name) !== undefined,
      ownKeys: () => [...new Set([...keys.keys(), ...Object.keys(own)])],
      getOwnPropertyDescriptor: (_, name) => ({
        value: get(String(name)),
        writable: true,
        enumerable: true,
        configurable: true,
      }),
    },
  );
}

/** The key of the export that is named like the file, as `LinkedList` is like `linked-list.ts`, or of its only one. */
function mainKeyOf({ name, exports }: Module): string | undefined {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_]/g, "");
  const stem = stemOf(name);
  const named = exports.find(([one]) => one === stem) ?? exports.find(([one]) => letters(one) === letters(stem));
  return (named ?? (exports.length === 1 ? exports[0] : undefined))?.[1];
}
