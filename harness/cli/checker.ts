#!/usr/bin/env node
// This is the command in a handout, which holds only the code that this file imports.
import { InputError } from "../model/errors.ts";
import { define } from "./check.ts";
import { runProgram } from "./shared/program.ts";

await runProgram((program) => {
  define(program);
  program.on("command:*", ([name]: string[]) => {
    throw new InputError(`This copy of labgrade came with a lab, so it has "check" but no "${name}".`);
  });
});
