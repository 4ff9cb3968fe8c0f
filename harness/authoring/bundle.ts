import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import { exactVersion } from "../grading/version.ts";
import { findPackage } from "../languages/typescript/packages.ts";
import { type Files, jsonOf, readFiles, shipped, under } from "./files.ts";

/** labgrade itself, for machines that can't get it from a registry. */
export interface Bundle {
  /** Differs from build to build, so that npm never takes a new copy for one that it has cached. */
  name: string;
  files: Files;
  tarball: Uint8Array;
}

/** Only what grades: no example, template or doc, and so no lab's solution. */
export function bundle(): Bundle {
  const assets = Object.entries(readFiles(shipped("harness"))).filter(([name]) => !name.endsWith(".ts"));
  const files: Files = {
    "package.json": jsonOf(manifest()),
    ...under("dist", readFiles(shipped("dist"))),
    ...under("harness", Object.fromEntries(assets)),
  };
  const entries = Object.entries(under("package", files)).map(([name, data]) => ({ name, data }));
  const tarball = gzipSync(createTar(entries, { attrs: { mode: "644", mtime: 0 } }));
  return { name: `labgrade-${exactVersion().replace("+", "-")}.tgz`, files, tarball };
}

/** Pins each dependency as it is installed here, since another compiler or linter could give other verdicts. */
function manifest(): object {
  const own = JSON.parse(readFileSync(shipped("package.json"), "utf8")) as Record<string, object>;
  const { name, version, type, engines, bin, exports, dependencies = {} } = own;
  const pinned = Object.keys(dependencies).map((dependency) => [dependency, findPackage(dependency).version]);
  return { name, version, type, engines, bin, exports, dependencies: Object.fromEntries(pinned) };
}
