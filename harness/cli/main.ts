#!/usr/bin/env node
import type { Command } from "commander";
import { runProgram } from "./shared/program.ts";

/** Loaded on demand, so that a command doesn't wait for the libraries of the others. */
const COMMANDS: Record<string, () => Promise<{ define(program: Command): void }>> = {
  grade: () => import("./grade.ts"),
  mark: () => import("./mark.ts"),
  check: () => import("./check.ts"),
  validate: () => import("./validate.ts"),
  handout: () => import("./handout.ts"),
  gradescope: () => import("./gradescope.ts"),
  classroom50: () => import("./classroom50.ts"),
  init: () => import("./init.ts"),
};

const EXAMPLES = `
Examples:
  labgrade grade specs/my-lab.yaml submissions/my-lab --out reports/my-lab
  labgrade check specs/my-lab.yaml my-work`;

await runProgram(async (program) => {
  program.addHelpText("after", EXAMPLES);
  const named = Object.entries(COMMANDS).filter(([name]) => name === process.argv[2]);
  for (const [, load] of named.length > 0 ? named : Object.entries(COMMANDS)) (await load()).define(program);
});
