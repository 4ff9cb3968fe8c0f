import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { messageOf } from "../../../model/errors.ts";
import type { SpecNode } from "../../../model/spec-node.ts";
import type { FoundLibrary, LibrarySearch } from "../../library-format.ts";
import { entryOf, isFile, packageNameOf } from "./resolve.ts";

/** Where a copy of the lab keeps its packages. git would leave out a `node_modules`, and npm would empty it. */
export const COPY_FOLDER = "packages";

export interface Manifest {
  version?: string;
  main?: string;
  exports?: unknown;
  dependencies?: Record<string, string>;
  optionalDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
/** The compiler has its own. */
const NODE_TYPES = "@types/node";

/** Finds the listed packages, their types and all that they depend on, and lays them out as npm would, without links. */
export function findPackages(items: SpecNode[], search: LibrarySearch): FoundLibrary[] {
  /** The real folder of each package, by its place in the layout. */
  const placed = new Map<string, { real: string; item: SpecNode }>();
  for (const item of items) {
    const real = findListed(item, search);
    placed.set(`node_modules/${item.text}`, { real, item });
    const types = `@types/${item.text.replace(/^@(.*)\//, "$1__")}`;
    const typesFolder = locate(types, search.folder, search);
    if (typesFolder !== undefined) placed.set(`node_modules/${types}`, { real: typesFolder, item });
  }
  // A map's loop also visits what is added during it.
  for (const [place, { real, item }] of placed) {
    if ((search.folder + path.sep).startsWith(real + path.sep))
      item.fail(`the package in ${real} holds this spec, so students would be given the whole lab.`);
    for (const name of filesIn(real)) search.add(item, { name: `${place}/${name}`, path: path.join(real, name) });
    const { dependencies = {}, optionalDependencies = {}, peerDependencies = {} } = manifestOf(real, item);
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      if (name === NODE_TYPES || !PACKAGE_NAME.test(name)) continue;
      const found = locate(name, real, search);
      if (found === undefined && name in dependencies && !(name in optionalDependencies))
        item.fail(`${item.text} needs the package ${name}, which is not installed. Run "npm install".`);
      const seen = placesSeenFrom(place, name).find((other) => placed.has(other));
      if (found === undefined || (seen !== undefined && placed.get(seen)?.real === found)) continue;
      placed.set(`${seen === undefined ? "" : `${place}/`}node_modules/${name}`, { real: found, item });
    }
  }
  return items.map((item) => ({ item, name: item.text }));
}

/** Where Node looks for a package that is imported by the one at `place`, nearest first. */
export function placesSeenFrom(place: string, name: string): string[] {
  const above = [...place.matchAll(/node_modules\//g)].map(({ index }) => place.slice(0, index));
  return [`${place}/`, ...above.reverse()].map((folder) => `${folder}node_modules/${name}`);
}

function findListed(item: SpecNode, search: LibrarySearch): string {
  const name = item.text;
  if (name.endsWith(".jar")) item.fail(`${name} is for Java. Choose by language: { java: [...], typescript: [...] }.`);
  if (!PACKAGE_NAME.test(name)) {
    const whole = PACKAGE_NAME.test(packageNameOf(name))
      ? ` List ${packageNameOf(name)}, which brings its subpaths.`
      : "";
    item.fail(`${name} is not the name of an npm package.${whole}`);
  }
  const folder = locate(name, search.folder, search);
  if (folder === undefined && isBuiltin(name)) item.fail(`${name} is part of Node, so it needs no entry here.`);
  if (folder === undefined)
    return item.fail(
      `the package ${name} is not installed. Run "npm install ${name}" in the spec's folder or above it.`,
    );
  const { main, exports } = manifestOf(folder, item);
  const hasEntry = exports ? !Object.keys(Object(exports)).some((key) => key.startsWith("./")) : Boolean(main);
  if ((hasEntry || "." in Object(exports)) && !entryOf(folder, ".", "import") && !entryOf(folder, ".", "require"))
    item.fail(`the package ${name} lacks the main file that its package.json names. Install or build it again.`);
  return folder;
}

function locate(name: string, from: string, { folder, isCopy }: LibrarySearch): string | undefined {
  // A copy has all its packages, so those that a student installs around it are never used.
  const roots = isCopy
    ? [
        ...nodeFoldersOf(from).filter((root) => root.startsWith(realpathSync(folder) + path.sep)),
        path.join(folder, COPY_FOLDER),
      ]
    : nodeFoldersOf(from);
  const found = roots.map((root) => path.join(root, name)).find((one) => isFile(path.join(one, "package.json")));
  return found && realpathSync(found);
}

function nodeFoldersOf(folder: string): string[] {
  // Any name that is not one of Node's own modules gives the same folders.
  return createRequire(path.join(folder, "package.json")).resolve.paths("package") ?? [];
}

function manifestOf(folder: string, item: SpecNode): Manifest {
  const file = path.join(folder, "package.json");
  try {
    return Object(JSON.parse(new TextDecoder().decode(readFileSync(file)))) as Manifest;
  } catch (error) {
    return item.fail(`${file} is damaged: ${messageOf(error)}.`);
  }
}

/** Hidden files and source maps are never loaded, so they are left out. */
function* filesIn(root: string, folder = ""): Generator<string> {
  const entries = readdirSync(path.join(root, folder), { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const name = folder + entry.name;
    if (name === "node_modules" || /^\.|\.[cm]?[jt]s\.map$/.test(entry.name)) continue;
    if (entry.isDirectory()) yield* filesIn(root, `${name}/`);
    else if (isFile(path.join(root, name))) yield name;
  }
}
