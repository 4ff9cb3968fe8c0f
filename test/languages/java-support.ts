import { parseAction } from "../../harness/checks/steps/parse.ts";
import { linkValue } from "../../harness/checks/values/graph.ts";
import { drawOf } from "../../harness/model/dice.ts";
import type { IsolationLevel } from "../../harness/model/grade.ts";
import type { Observation, Run } from "../../harness/model/run.ts";
import type { Value } from "../../harness/model/value.ts";
import { Session } from "../../harness/sandbox/session.ts";
import { afterFile } from "../support/cleanup.ts";
import { toolchainsAt } from "../support/grading.ts";

type Files = Record<string, string>;

const LIMITS = { seconds: 1.5, memoryMb: 64, outputKb: 64 };

export const java = (await toolchainsAt()).of("java");

export function sourcesOf(files: Files) {
  return Object.entries(files).map(([stem, text]) => ({ name: `${stem}.java`, path: `${stem}.java`, text }));
}

/** Builds some classes, and gives ways to run them in one driver. */
export async function submit(own: Files, provided: Files = {}, level: IsolationLevel = "full") {
  const build = await java.build(sourcesOf(own), sourcesOf(provided));
  const toolchains = await toolchainsAt(level);
  const { isolation } = toolchains;
  const launch = await toolchains.of("java").driver(LIMITS);
  const session = new Session({
    launch: async () => launch,
    isolation,
    program: async () => build.program,
    limits: LIMITS,
  });
  afterFile(() => session.close());
  const run = async (task: Run["task"], rest: Partial<Run>) =>
    (await session.run([{ task, input: [], afterInput: "close", launch: 1, ...rest }]))[0] as Observation;
  const calls = (steps: string[], rest: Partial<Run> = {}) =>
    run({ kind: "calls", actions: steps.map(parseAction) }, rest);
  return {
    ...build,
    calls,
    program: (name: string, rest: Partial<Run> = {}, args: string[] = []) => run({ kind: "program", name, args }, rest),
    /** What the last of these steps, split at semicolons, came to. */
    result: async (steps: string, rest: Partial<Run> = {}) => resultOf(await calls(steps.split("; "), rest)),
  };
}

export type Submitted = Awaited<ReturnType<typeof submit>>;

/** One file with a program for each body, named `P0`, `P1` and so on. Body `n` is on line `n + 2`. */
export function programsOf(bodies: string[], imports = "") {
  const classes = bodies.map(
    (body, n) =>
      `class P${n} { public static void main(String[] args) throws Throwable { ${body.replaceAll("\n", " ")} } }`,
  );
  return { Programs: [`import java.io.*; import java.util.*; ${imports}`, ...classes].join("\n") };
}

export function d6(...faces: number[]) {
  return { script: { draws: faces.map((face) => drawOf(face, 6)) } };
}

export function textOf({ replies }: Observation) {
  return replies.map(({ text }) => text).join("");
}

function resultOf({ ending, outcomes }: Observation): unknown {
  const last = outcomes.at(-1);
  if (ending.kind !== "finished" || last === undefined) return ending;
  if (last.kind === "returned") return plain(linkValue(last));
  return last.kind === "threw" ? { threw: last.thrown.types[0] } : { absent: last.message };
}

function plain(value: Value): unknown {
  if (value.kind === "number") return Number.isSafeInteger(Math.trunc(Number(value.text))) ? Number(value.text) : value;
  if (value.kind === "list") return value.items.map(plain);
  if (value.kind === "set") return new Set(value.items.map(plain));
  if (value.kind === "map") return new Map(value.entries.map(([key, item]) => [plain(key), plain(item)]));
  return "value" in value ? value.value : value;
}
