import type { Static } from "@sinclair/typebox";
import { oneOf } from "./unions.ts";

/**
 * What a name in a structure rule stands for: something in the reference or the provided files, something in the
 * language or a library, something that only the lab's other language has, or nothing at all.
 */
export type Meaning = Static<typeof Meaning>;
export const Meaning = oneOf("lab", "library", "otherLanguage", "unknown");

export type Meanings = Record<string, Meaning>;

/** One spelling for the ways to write a name, such as `Array.prototype.sort`, `node:fs/promises` and `java.util.*`. */
export function plainName(name: string): string {
  return name
    .replace(/^node:|^globalThis\.|\.prototype\b|\.\*$|\(\)$/g, "")
    .replace(/[/#]|::/g, ".")
    .trim();
}

/** A class or its member without the package in front, since students choose their own packages. */
export function withoutPackage(name: string): string {
  return name.replace(/^([a-z]\w*\.)+(?=[A-Z])/, "");
}
