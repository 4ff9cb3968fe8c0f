import { createRequire } from "node:module";
import { shared, sharedMember, spoilSharedState, watchSetting } from "../shared-state.ts";

const load = createRequire(process.execPath);
const loaded = new Map<string, unknown>();

/** One of Node's modules, loaded only when a run needs it. */
export function loadBuiltin<Module>(name: string): Module {
  if (!loaded.has(name)) loaded.set(name, watched(name, load(`node:${name}`)));
  return loaded.get(name) as Module;
}

/** A run gets a copy of the module itself, but shares its members, and the classes of whatever they return. */
function watched(name: string, module: Record<string, unknown>): object {
  if (typeof module === "function") shared(module);
  for (const { value } of Object.values(Object.getOwnPropertyDescriptors(module))) sharedMember(value);
  const { getDefaultHighWaterMark } = module;
  if (typeof getDefaultHighWaterMark === "function")
    watchSetting(() => `${getDefaultHighWaterMark(false)} ${getDefaultHighWaterMark(true)}`);
  if (name !== "path") shared(Buffer);
  return module;
}

/** A copy of one of Node's modules with some members replaced. What a run sets on the copy ends with the run. */
export function copyOf(name: string, replaced: object = {}): object {
  const module = loadBuiltin<object>(name);
  const own = new Map<PropertyKey, unknown>(Object.entries(replaced));
  // A proxy costs nothing to make, and leaves Node's lazy members unloaded.
  return new Proxy(module, {
    get: (_module, key) => (own.has(key) ? own.get(key) : sharedMember(Reflect.get(module, key))),
    // A spy finds the function that it calls through here.
    getOwnPropertyDescriptor: (_module, key) => {
      const real = Reflect.getOwnPropertyDescriptor(module, key);
      if (!own.has(key) || real?.configurable === false) return real;
      return { value: own.get(key), writable: true, enumerable: real?.enumerable ?? true, configurable: true };
    },
    set: (_module, key, value) => Boolean(own.set(key, value)),
    defineProperty: (_module, key, { value }) => Boolean(own.set(key, value)),
    deleteProperty: (_module, key) => Boolean(own.set(key, undefined)),
    setPrototypeOf: (_module, prototype) => {
      spoilSharedState();
      return Reflect.setPrototypeOf(module, prototype);
    },
    preventExtensions: () => {
      spoilSharedState();
      return Reflect.preventExtensions(module);
    },
  });
}
