import { constants, existsSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import which from "which";

/** The folder of labgrade's own `package.json`, whether this runs from `dist/` or from source. */
export const PACKAGE_ROOT: string = packageAbove(path.dirname(fileURLToPath(import.meta.url)));

/** The absolute path of a program. `which` may also look in the current folder, which could hold a student's files. */
export function findOnPath(command: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter((folder) => folder !== "");
  return (which.sync(command, { all: true, nothrow: true }) ?? [])
    .map((file) => path.resolve(file))
    .find((file) => folders.some((folder) => path.relative(folder, path.dirname(file)) === ""));
}

/** Whether any user can open this path, whatever their groups. */
export function isOpenToAll(file: string): boolean {
  const parent = path.dirname(file);
  const stats = statSync(file, { throwIfNoEntry: false });
  const needed = stats?.isDirectory() ? constants.S_IXOTH : constants.S_IROTH;
  return (stats === undefined || (stats.mode & needed) !== 0) && (parent === file || isOpenToAll(parent));
}

function packageAbove(folder: string): string {
  const found = existsSync(path.join(folder, "package.json")) || folder === path.dirname(folder);
  return found ? folder : packageAbove(path.dirname(folder));
}
