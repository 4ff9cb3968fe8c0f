import { chmodSync, mkdtempSync, readdirSync, realpathSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

let root: string | undefined;

/** A new folder that only its owner can open. It is removed on exit at the latest. */
export function makeTemp(): string {
  root ??= makeRoot();
  return mkdtempSync(path.join(root, "t"));
}

/** A new folder that a contained process can read too, whoever it runs as. */
export function makeSharedTemp(): string {
  const folder = makeTemp();
  chmodSync(folder, 0o755);
  return folder;
}

export function removeTemp(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  } catch {
    // Another user's folder, or one that is still in use. A later run tries again.
  }
}

function makeRoot(): string {
  const parent = realpathSync(os.tmpdir());
  // A run that was killed had no chance to tidy up.
  for (const name of readdirSync(parent)) {
    const owner = /^labgrade-run-(\d+)-/.exec(name)?.[1];
    if (owner !== undefined && !isAlive(Number(owner))) removeTemp(path.join(parent, name));
  }
  const folder = mkdtempSync(path.join(parent, `labgrade-run-${process.pid}-`));
  // Others may pass through, but not list: a folder's random name is its key.
  chmodSync(folder, 0o711);
  process.on("exit", () => removeTemp(folder));
  return folder;
}

export function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
