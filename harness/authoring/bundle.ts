import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import type { Toolchains } from "../grading/toolchains.ts";
import { VERSION } from "../grading/version.ts";
import { findPackage } from "../languages/typescript/packages.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Language } from "../model/source.ts";
import { type Files, jsonOf, readFiles, shipped, sumOf, textOf, under } from "./files.ts";

const CHECKER = "dist/checker.js";
const COMMAND = "dist/labgrade.js";

/** labgrade itself, for machines that can't get it from a registry. */
export interface Bundle {
  /** Differs whenever the files do, so that npm never takes a new copy for one that it has cached. */
  name: string;
  files: Files;
  tarball: Uint8Array;
}

/** The files of `dist/` that each use needs, as `scripts/bundles.js` lists them. */
type Contents = Record<"handout" | "autograder", Record<Language, string[]>>;

/** Only what runs these variants' checks: no other command, language, example or doc, and so no lab's solution. */
export function bundle(
  use: keyof Contents,
  variants: Pick<LanguageVariant, "language" | "checks">[],
  toolchains: Toolchains,
): Bundle {
  const read = (name: string): Buffer => readFileSync(shipped(name));
  const contents = (JSON.parse(textOf(read("dist/bundles.json"))) as Contents)[use];
  const code = [...variants.flatMap(({ language }) => contents[language] ?? []), "dist/build-id"];
  const assets = variants
    .map(({ language }) => `harness/languages/${language}`)
    .filter((folder) => existsSync(shipped(folder)))
    .flatMap((folder) => Object.entries(under(folder, readFiles(shipped(folder)))))
    .filter(([name]) => !name.endsWith(".ts"));
  const packages = variants.flatMap(({ language, checks }) =>
    toolchains.of(language).packages(checks.flatMap(({ needs }) => needs.lintConfigs)),
  );
  const files: Files = {
    "package.json": jsonOf(manifest(use, packages)),
    "dist/NOTICES.txt": read("dist/bundles-NOTICES.txt"),
    ...Object.fromEntries(code.map((name) => [name === CHECKER ? COMMAND : name, read(name)])),
    ...Object.fromEntries(assets),
  };
  const entries = Object.entries(under("package", files)).map(([name, data]) => ({ name, data }));
  const tarball = gzipSync(createTar(entries, { attrs: { mode: "644", mtime: 0 } }));
  return { name: `labgrade-${VERSION}-${sumOf(tarball).slice(0, 12)}.tgz`, files, tarball };
}

/** Pins each package as it is installed here, since another compiler or linter could give other verdicts. */
function manifest(use: keyof Contents, packages: string[]): object {
  const own = JSON.parse(readFileSync(shipped("package.json"), "utf8")) as Record<string, object>;
  const { name, version, type, engines, bin, exports } = own;
  const dependencies = Object.fromEntries(packages.map((one) => [one, findPackage(one).version]));
  return { name, version, type, engines, ...(use === "handout" && { bin, exports }), dependencies };
}
