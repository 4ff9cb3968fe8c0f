import path from "node:path";
import { execa } from "execa";

export const ROOT = path.resolve(import.meta.dirname, "../..");

/** Runs the built command, as a user would. */
export function labgrade(args: string[], options: { cwd?: string; env?: Record<string, string> } = {}) {
  const env = { GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined, ...options.env };
  return execa(process.execPath, [path.join(ROOT, "dist/labgrade.js"), ...args], {
    cwd: ROOT,
    ...options,
    env,
    reject: false,
    all: true,
  });
}
