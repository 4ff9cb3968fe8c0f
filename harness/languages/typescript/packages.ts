import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { MissingTool } from "../../model/errors.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";

export interface Package {
  /** A real path. */
  folder: string;
  version: string;
  dependencies: string[];
}

/** Finds an installed package as the package in `from` would, wherever the package manager put it. */
export function findPackage(name: string, from: string = PACKAGE_ROOT): Package {
  const manifest = createRequire(path.join(from, "package.json"))
    .resolve.paths(name)
    ?.map((folder) => path.join(folder, name, "package.json"))
    .find(existsSync);
  if (manifest === undefined) {
    throw new MissingTool(`The package ${name} is not installed. Run "npm ci" in labgrade's folder.`);
  }
  const { version, dependencies } = JSON.parse(readFileSync(manifest, "utf8")) as {
    version: string;
    dependencies?: object;
  };
  return { folder: realpathSync(path.dirname(manifest)), version, dependencies: Object.keys(dependencies ?? {}) };
}

export function withDependencies(found: Package): Package[] {
  return [found, ...found.dependencies.flatMap((name) => withDependencies(findPackage(name, found.folder)))];
}
