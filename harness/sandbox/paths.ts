import { accessSync, constants, existsSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of labgrade's own `package.json`, whether this runs from `dist/` or from source. */
export const PACKAGE_ROOT: string = packageAbove(path.dirname(fileURLToPath(import.meta.url)));

export function findOnPath(command: string): string | undefined {
  const endings = process.platform === "win32" ? [".exe", ".cmd", ".bat"] : [""];
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .filter((folder) => folder !== "")
    .flatMap((folder) => endings.map((ending) => path.resolve(folder, command + ending)))
    .find(isProgram);
}

/** Whether a user with no rights of their own could open this path. */
export function isOpenToAll(file: string): boolean {
  const parent = path.dirname(file);
  const stats = statSync(file, { throwIfNoEntry: false });
  const needed = stats?.isDirectory() ? constants.S_IXOTH : constants.S_IROTH;
  return (stats === undefined || (stats.mode & needed) !== 0) && (parent === file || isOpenToAll(parent));
}

function isProgram(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}

function packageAbove(folder: string): string {
  const found = existsSync(path.join(folder, "package.json")) || folder === path.dirname(folder);
  return found ? folder : packageAbove(path.dirname(folder));
}
