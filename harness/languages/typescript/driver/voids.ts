import type { Module } from "../program.ts";
import { typesOf } from "./thrown.ts";

export interface Call {
  routine: CallableFunction;
  /** The name that the step called it by. */
  name: string;
  target?: object;
}

/** Whether the function is declared or inferred to be `void`, so that its `undefined` is no value. */
export function isVoid({ routine, name, target }: Call, modules: Module[]): boolean {
  const owners = typeof target === "function" ? [] : typesOf(target);
  for (let type = target; typeof type === "function"; type = Object.getPrototypeOf(type)) owners.push(type.name);
  const known = modules.flatMap(({ voids }) => voids);
  for (const wanted of [...owners.map((owner) => `${owner}.${name}`), name, routine.name]) {
    const found = known.find(([declared]) => declared === wanted);
    if (found !== undefined) return found[1];
  }
  return name === "log";
}
