import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const JEST = path.join(ROOT, "node_modules/labgrade/dist/jest.js").replaceAll("\\", "/");
const HELPERS = ".labgrade/provided";
const SOURCE = /\.[cm]?[jt]s$/;
const FOR_VITEST = /["']vitest["']|\bvi\.\w+\(/;

const stemOf = (file) => path.basename(file).replace(SOURCE, "");
const isIn = (folder, file = "") => path.resolve(file).startsWith(path.join(ROOT, folder, path.sep));

function fileNamed(stem) {
  const files = ["src", "test", HELPERS]
    .map((folder) => path.join(ROOT, folder))
    .filter(existsSync)
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name)));
  return files.find((file) => SOURCE.test(file) && stemOf(file) === stem)?.replaceAll("\\", "/");
}

/** Lets vitest run the suites in `test/`, which may have been written for other folders, or for Jest. */
export const suites = {
  name: "labgrade-suites",
  enforce: "pre",
  async resolveId(specifier, importer) {
    if (specifier === "@jest/globals") return JEST;
    // A provided file lies beside the helpers too, but the student's code uses the copy in `src/`.
    if (isIn(HELPERS, importer) && specifier.startsWith(".")) return fileNamed(stemOf(specifier));
    if (!isIn("test", importer)) return undefined;
    return (await this.resolve(specifier, importer)) ?? fileNamed(stemOf(specifier));
  },
  transform(code, file) {
    if (!isIn("test", file) || !/\.(test|spec)\.[cm]?[jt]s$/.test(file) || FOR_VITEST.test(code)) return undefined;
    // vitest moves only its own calls above the imports. No line is added, so failures keep their places.
    return { code: `import "@jest/globals";${code.replace(/\bjest(?=\.(un)?mock\()/g, "  vi")}`, map: null };
  },
};
