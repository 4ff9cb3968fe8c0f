import path from "node:path";
import { execa } from "execa";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";

/** A lab with these files beside its spec. */
export function labWith(lines: string, files: Record<string, string | Uint8Array>) {
  const folder = folderOf({ "lab.yaml": `formatVersion: 1\nlab: lab\nreference: reference\n${lines}`, ...files });
  return loadLab(path.join(folder, "lab.yaml"));
}

/** Checks worth one point each, from their ids and the rest of their keys. */
export function checksOf(checks: Record<string, object>) {
  return `checks: ${JSON.stringify(Object.entries(checks).map(([id, rest]) => ({ id, name: id, points: 1, ...rest })))}\n`;
}

export function calling(call: string, returns: unknown, rest: object = {}) {
  return { steps: [{ call, returns }], ...rest };
}

/** Each check that didn't pass, as its status and message. */
export function lostIn(grade) {
  const lost = grade.checks.filter(({ status }) => status !== "passed");
  return Object.fromEntries(lost.map(({ id, status, message }) => [id, `${status}: ${message}`]));
}

/** Compiles the sources with the real `javac`, and gives their folder. */
export async function compiled(files: Record<string, string>) {
  const folder = folderOf(files);
  const sources = Object.keys(files).filter((name) => name.endsWith(".java"));
  await execa("javac", ["-J-XX:TieredStopAtLevel=1", "-proc:none", ...sources], { cwd: folder });
  return folder;
}
