import { readFileSync } from "node:fs";
import path from "node:path";
import { PACKAGE_ROOT } from "../sandbox/paths.ts";

const read = (file: string): string => readFileSync(path.join(PACKAGE_ROOT, file), "utf8");

export const VERSION: string = (JSON.parse(read("package.json")) as { version: string }).version;

/** The version, and a hash of the source that it was built from. */
export function exactVersion(): string {
  return `${VERSION}+${read("dist/build-id")}`;
}
