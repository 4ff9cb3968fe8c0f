import { readFileSync } from "node:fs";
import type { Libraries } from "../../../model/support.ts";
import type { LibraryFormat } from "../../library-format.ts";
import { COPY_FOLDER, findPackages, type Manifest, placesSeenFrom } from "./find.ts";

const MANIFEST = /^((?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+)\/package\.json$/;

/** A TypeScript lab's libraries are npm packages. */
export const npmPackages: LibraryFormat = {
  find: findPackages,
  copy(libraries) {
    const manifests = manifestsOf(libraries);
    const files = libraries.files.map(({ name, path }) => {
      const place = MANIFEST.exec(name)?.[1];
      return [inCopy(name), place === undefined ? readFileSync(path) : linkable(place, manifests)];
    });
    // A handout's own `.gitignore` would leave out the packages that are nested in others.
    files.push([`${COPY_FOLDER}/.gitignore`, "!*\n"], [`${COPY_FOLDER}/.gitattributes`, "* -text\n"]);
    return { files: Object.fromEntries(files), listed: libraries.listed.map(({ name }) => name) };
  },
  // npm links these into the handout's `node_modules`, so editors see the very files that the checks use.
  forEditors(libraries, { folder }) {
    const top = [...manifestsOf(libraries).keys()].filter((place) => !place.includes("/node_modules/"));
    const links = top.map((place) => [place.slice("node_modules/".length), `file:${folder}/${inCopy(place)}`]);
    return { dependencies: Object.fromEntries(links) };
  },
};

function inCopy(name: string): string {
  return name.replace("node_modules", COPY_FOLDER);
}

function manifestsOf({ files }: Libraries): Map<string, Manifest> {
  return new Map(
    files.flatMap(({ name, path }) => {
      const place = MANIFEST.exec(name)?.[1];
      return place === undefined ? [] : [[place, JSON.parse(new TextDecoder().decode(readFileSync(path)))] as const];
    }),
  );
}

/** npm would run a linked package's scripts and install its tools, so the copy names only what came with it. */
function linkable(place: string, manifests: Map<string, Manifest>): string {
  const manifest = manifests.get(place) ?? {};
  const wanted = Object.keys({
    ...manifest.dependencies,
    ...manifest.optionalDependencies,
    ...manifest.peerDependencies,
  });
  const pinned = wanted.flatMap((name) => {
    const found = placesSeenFrom(place, name).find((other) => manifests.has(other));
    return found === undefined ? [] : [[name, manifests.get(found)?.version ?? "*"]];
  });
  const kept = Object.entries(manifest).filter(([key]) => !/^(bin|scripts|workspaces)$|Dependencies(Meta)?$/.test(key));
  return `${JSON.stringify({ ...Object.fromEntries(kept), dependencies: Object.fromEntries(pinned) }, null, 2)}\n`;
}
