import type { IsolationLevel } from "../../harness/model/grade.ts";
import type { Limits, Observation, Run } from "../../harness/model/run.ts";
import type { SourceFile } from "../../harness/model/source.ts";
import { Session } from "../../harness/sandbox/session.ts";
import { toolchainsAt } from "../support/grading.ts";

export type Files = Record<string, string>;

const LIMITS: Limits = { seconds: 2, memoryMb: 128, outputKb: 16 };

/** The real toolchain, with a way to build files and watch them run. */
export async function openBench(highest?: IsolationLevel) {
  const toolchains = await toolchainsAt(highest);
  const { isolation } = toolchains;
  const toolchain = toolchains.of("typescript");
  const build = (own: Files, provided: Files = {}) => toolchain.build(sources(own), sources(provided));
  const observe = async (program: string, runs: Partial<Run>[], limits: Partial<Limits> = {}) => {
    const all = { ...LIMITS, ...limits };
    const session = new Session({
      launch: () => toolchain.driver(all),
      isolation,
      program: async () => program,
      limits: all,
    });
    const observations: Observation[] = [];
    while (observations.length < runs.length) {
      observations.push(...(await session.run(runs.slice(observations.length).map(runOf))));
    }
    await session.close();
    return observations;
  };
  return { toolchain, isolation, build, observe };
}

export function sources(files: Files): SourceFile[] {
  return Object.entries(files).map(([path, text]) => ({ name: path.replace(/.*\//, ""), path, text }));
}

export function program(name: string, ...args: string[]): Run["task"] {
  return { kind: "program", name, args };
}

export function textsOf(observation?: Observation) {
  return observation?.replies.map(({ text }) => text);
}

function runOf(run: Partial<Run>): Run {
  return { task: program("Main"), input: [], afterInput: "wait", launch: 1, ...run };
}
