import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import type { ProjectFormat } from "../project-format.ts";
import { isFile, packageNameOf } from "./libraries/resolve.ts";
import { specifiersOf } from "./links.ts";
import { isRelative, STAND_INS } from "./program.ts";

const BUILT_IN = ["vitest", "@jest/globals", "jest", ...STAND_INS];
const TEST_CALL = /^\s*[xf]?(test|it|describe)\b[.(]/m;

export const npmProjects: ProjectFormat = {
  isSuite: (file) => /\.(test|spec)\.\w+$|(^|\/)(__tests__|tests?)\//.test(file.path) && TEST_CALL.test(file.text),
  librariesOf({ folder }, source) {
    const specifiers = source.flatMap(({ text }) => specifiersOf(text));
    const imported = specifiers.filter((one) => !isRelative(one) && !isBuiltin(one) && !/^(@\/|[~#])/.test(one));
    const wanted = [...new Set(imported.map(packageNameOf))].filter((name) => !BUILT_IN.includes(name));
    const roots = createRequire(path.join(folder, "package.json")).resolve.paths("package") ?? [];
    const names = wanted.filter((name) => roots.some((root) => isFile(path.join(root, name, "package.json"))));
    const notes = wanted.map((name) =>
      names.includes(name)
        ? `The package ${name} was copied to specs/node_modules. On another machine, run "npm install ${name}" in the course.`
        : `${name} is imported but not installed. If it is a package, run "npm install" in the project and import it again.`,
    );
    return { names, notes };
  },
  placeOf: (name) => name,
};
