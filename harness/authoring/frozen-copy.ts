import path from "node:path";
import { exists } from "../spec/files.ts";

/** Where a handout keeps labgrade's own files. Hidden folders are never read as a student's work. */
export const OWN_FOLDER = ".labgrade";
export const FROZEN_SPEC = "lab.yaml";

/** The spec of the handout in this folder, if it is one. */
export function specIn(folder: string): string | undefined {
  const spec = path.join(folder, OWN_FOLDER, FROZEN_SPEC);
  return exists(spec, "file") ? spec : undefined;
}

/** The handout that this folder is in. */
export function handoutAround(folder: string): string | undefined {
  const parent = path.dirname(folder);
  return specIn(folder) !== undefined ? folder : parent === folder ? undefined : handoutAround(parent);
}
