import { startupSnapshot } from "node:v8";
import { READY } from "../../../model/protocol.ts";
import type { SourceFile } from "../../../model/source.ts";
import { helperNamed } from "../../../model/support.ts";
import type { Build } from "../../toolchain.ts";
import { readLines, writeLine } from "../pipe.ts";
import { emit } from "./emit.ts";
import { errorsOf } from "./errors.ts";
import { compile } from "./host.ts";
import { lookUp } from "./look-up.ts";
import { outlineOf } from "./outline/index.ts";
import { useLibraries } from "./package-types.ts";
import { sitesOf } from "./sites.ts";
import { WARM_UP_SOURCE } from "./warm-up.ts";

interface Sources {
  own: SourceFile[];
  provided: SourceFile[];
  helpers: SourceFile[];
  suites: string[];
  labNames: string[];
}

/** `packages` is the folder of the lab's libraries. */
export type CompilerRequest =
  | ({ kind: "build"; packages?: string } & Sources)
  | { kind: "sites"; file: SourceFile }
  | { kind: "lookUp"; names: string[]; packages?: string };

if (startupSnapshot.isBuildingSnapshot()) {
  const own = [{ name: "WarmUp.ts", path: "WarmUp.ts", text: WARM_UP_SOURCE }];
  build({ own, provided: [], helpers: [], suites: [], labNames: [] });
  startupSnapshot.setDeserializeMainFunction(serve);
} else serve();

function serve(): void {
  writeLine(READY);
  for (const line of readLines()) {
    const request = JSON.parse(line) as CompilerRequest;
    if (request.kind !== "sites") useLibraries(request.packages);
    if (request.kind === "lookUp") writeLine(JSON.stringify(lookUp(request.names)));
    else writeLine(JSON.stringify(request.kind === "build" ? build(request) : sitesOf(request.file)));
  }
}

function build({ own, provided, helpers, suites, labNames }: Sources): Build {
  const { program, units } = compile(own, [...provided, ...helpers], suites);
  const isHelper = ({ name }: { name: string }): boolean => helperNamed(name) !== undefined;
  const errors = units.map((unit) => errorsOf(program, unit, suites.includes(unit.name)));
  const modules = units.map((unit, index) => emit(program, unit, errors[index] ?? []));
  // Steps get only a helper's listed exports, and never those that the lab itself has.
  const forSteps = modules.filter(isHelper).map((module) => ({
    ...module,
    declares: [],
    exports: module.exports.filter(([name]) => !labNames.includes(name) && !suites.includes(module.name)),
  }));
  return {
    outline: outlineOf(
      program,
      units.filter((unit) => !isHelper(unit)),
    ),
    errors: errors.flat().filter(({ file }) => !isHelper({ name: file })),
    helperErrors: errors.flat().filter(({ file }) => isHelper({ name: file })),
    program: JSON.stringify([...forSteps, ...modules.filter((module) => !isHelper(module))]),
  };
}
