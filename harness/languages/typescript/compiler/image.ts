// This loads the compiler while Node builds a startup snapshot. Node's own module loader can't be used in a snapshot.
import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import path from "node:path";
import { compileFunction } from "node:vm";

const modules = new Map<string, { exports: unknown }>();

load(path.join(__dirname, "typescript-compiler.cjs"));

function load(file: string): unknown {
  const known = modules.get(file);
  if (known !== undefined) return known.exports;
  const module = { exports: {} };
  modules.set(file, module);
  const { resolve } = createRequire(file);
  const scope = {
    module,
    exports: module.exports,
    require: (name: string): unknown => (isBuiltin(name) ? require(name) : load(resolve(name))),
    __filename: file,
    __dirname: path.dirname(file),
  };
  compileFunction(readFileSync(file, "utf8"), Object.keys(scope), { filename: file })(...Object.values(scope));
  return module.exports;
}
