import type { Reading } from "../../../model/action.ts";
import { prototypesOf, registrationOf } from "./classes.ts";
import type { RunContext } from "./run-context.ts";
import { haltIfFatal, typesOf } from "./thrown.ts";

/** Takes the place of a member whose getter threw. */
export class Threw {
  readonly type: string;

  constructor(error: unknown) {
    this.type = typesOf(error)[0] ?? "";
  }
}

type Wanted = NonNullable<Reading["members"]>;

/** The public members of an object that are asked for. `type` is the name of its class, if students write that. */
export function readMembers(context: RunContext, self: object, wanted: Wanted, type?: string): [string, unknown][] {
  const levels = prototypesOf(self);
  const nonPublic = new Set(levels.flatMap((level) => registrationOf(level)?.nonPublic ?? []));
  const propertyOf = (key: string): PropertyDescriptor | undefined => {
    const holder = nonPublic.has(key) ? undefined : [self, ...levels].find((level) => Object.hasOwn(level, key));
    const property = holder && Object.getOwnPropertyDescriptor(holder, key);
    return property && ("value" in property || property.get) ? property : undefined;
  };
  const isMethod = (key: string): boolean => typeof propertyOf(key)?.value === "function";

  // This maps the name that a member is reported by to its key.
  const members = new Map<string, string>();
  const declared = [self, ...levels.filter(registrationOf)].flatMap((level) =>
    Object.getOwnPropertyNames(level).sort(),
  );
  for (const key of type === undefined ? [] : declared) {
    const property = propertyOf(key);
    if (property === undefined || (isMethod(key) && (!/^(get|is)\P{Ll}/u.test(key) || property.value.length > 0)))
      continue;
    const name = isMethod(key) ? `${key}()` : key;
    if (wanted.names === "all" || wanted.names.includes(`${type}.${name}`)) members.set(name, key);
  }
  for (const name of wanted.keys) {
    const capital = name.charAt(0).toUpperCase() + name.slice(1);
    const isGetter = (key: string): boolean => isMethod(key) && propertyOf(key)?.value.length === 0;
    const key = propertyOf(name) && !isMethod(name) ? name : [name, `get${capital}`, `is${capital}`].find(isGetter);
    if (key !== undefined) members.set(name, key);
  }

  return [...members].flatMap(([name, key]): [string, unknown][] => {
    const drawn = context.recorder.drawn;
    const held = readSafely(context, () =>
      isMethod(key) ? Reflect.get(self, key).call(self) : Reflect.get(self, key),
    );
    // What a getter draws at random is no part of the reference's object.
    return wanted.names === "all" && context.recorder.drawn > drawn ? [] : [[name, held]];
  });
}

export function readSafely(context: RunContext, read: () => unknown): unknown {
  try {
    return read();
  } catch (error) {
    haltIfFatal(context, error);
    return new Threw(error);
  }
}
