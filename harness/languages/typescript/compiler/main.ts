import { startupSnapshot } from "node:v8";
import { READY } from "../../../model/protocol.ts";
import type { SourceFile } from "../../../model/source.ts";
import type { Build } from "../../toolchain.ts";
import { readLines, writeLine } from "../pipe.ts";
import { emit } from "./emit.ts";
import { errorsOf } from "./errors.ts";
import { compile } from "./host.ts";
import { lookUp } from "./look-up.ts";
import { outlineOf } from "./outline/index.ts";
import { sitesOf } from "./sites.ts";
import { WARM_UP_SOURCE } from "./warm-up.ts";

export type CompilerRequest =
  | { kind: "build"; own: SourceFile[]; provided: SourceFile[] }
  | { kind: "sites"; file: SourceFile }
  | { kind: "lookUp"; names: string[] };

if (startupSnapshot.isBuildingSnapshot()) {
  build([{ name: "WarmUp.ts", path: "WarmUp.ts", text: WARM_UP_SOURCE }], []);
  startupSnapshot.setDeserializeMainFunction(serve);
} else serve();

function serve(): void {
  writeLine(READY);
  for (const line of readLines()) {
    const request = JSON.parse(line) as CompilerRequest;
    if (request.kind === "lookUp") writeLine(JSON.stringify(lookUp(request.names)));
    else
      writeLine(
        JSON.stringify(request.kind === "build" ? build(request.own, request.provided) : sitesOf(request.file)),
      );
  }
}

function build(own: SourceFile[], provided: SourceFile[]): Build {
  const { program, units } = compile(own, provided);
  const errors = units.map((unit) => errorsOf(program, unit));
  const modules = units.map((unit, index) => emit(program, unit, errors[index] ?? []));
  return { outline: outlineOf(program, units), errors: errors.flat(), program: JSON.stringify(modules) };
}
