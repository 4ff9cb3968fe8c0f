import { readFileSync } from "node:fs";
import path from "node:path";
import type { Expression } from "../../model/action.ts";
import { drawOf } from "../../model/dice.ts";
import type { DriverRequest } from "../../model/protocol.ts";
import type { Run } from "../../model/run.ts";
import { helperNameOf } from "../../model/support.ts";
import type { Build } from "../toolchain.ts";
import { JAVA_FOLDER } from "./jar.ts";

/** It is stored as text, because the rest of our Java outside `junit/` must compile without JUnit. */
const SUITE = "WarmUpTest.java";

/** A program of our own that makes each worker load the classes that belong in its class-data archive. */
export function warmUpFile(): { name: string; text: string } {
  return { name: "WarmUp.java", text: readFileSync(path.join(JAVA_FOLDER, "WarmUp.java"), "utf8") };
}

/** Requests that take a driver through each kind of run. `response` is the compiler's response for `warmUpFile`. */
export function driverWarmUpRequests(response: string): string[] {
  const six: Expression = { kind: "number", text: "6" };
  const target: Expression = { kind: "new", type: "WarmUp", args: [six] };
  const callee: Expression = { kind: "member", target, name: "faces" };
  const list: Expression = { kind: "cast", type: "List<Integer>", value: { kind: "array", items: [six] } };
  const values: Expression[] = [
    { kind: "call", callee, args: [] },
    { kind: "new", type: "WarmUp", args: [list] },
    { kind: "new", type: "WarmUp", args: [{ kind: "number", text: "0" }] },
    { kind: "new", type: "Set", args: [list] },
  ];
  const tasks: Run["task"][] = [
    { kind: "program", name: "WarmUp", args: [] },
    { kind: "calls", actions: values.map((value) => ({ kind: "evaluate", value })) },
  ];
  const scripts = [undefined, { draws: [drawOf(1, 6)], rest: { seed: 1, sides: 6 } }];
  const runs: DriverRequest["runs"] = scripts.map((script) => ({
    input: ["1", "2"],
    afterInput: "wait",
    launch: 1,
    script,
  }));
  const requests = tasks.map(
    (task): DriverRequest => ({ token: "", task, runs, outputBytes: 4096, traceCharacters: 1 }),
  );
  return [(JSON.parse(response) as Build).program, ...requests.map((request) => JSON.stringify(request))];
}

/** Asks the compiler for `warmUpFile` with a suite of our own beside it. */
export function suiteBuildRequest(): string {
  const helpers = [{ name: helperNameOf(SUITE), text: readFileSync(path.join(JAVA_FOLDER, `${SUITE}.txt`), "utf8") }];
  return JSON.stringify({ own: [warmUpFile()], provided: [], helpers, labFiles: ["WarmUp"], labNames: ["WarmUp"] });
}

/** Requests that have a driver list that suite and run each kind of case in it. */
export function suiteWarmUpRequests(): string[] {
  const suite = helperNameOf(SUITE);
  const row = "/test-template-invocation:#";
  const ids = ["#asserts", `#values${row}1`, `#columns${row}1`, `#columns${row}2`, `$Group#repeated${row}1`];
  const tasks: Run["task"][] = [
    { kind: "listTests", suite },
    ...ids.map((id): Run["task"] => ({ kind: "tests", suite, ids: [`WarmUpTest${id}`] })),
  ];
  const runs: DriverRequest["runs"] = [{ input: [], afterInput: "close", launch: 1 }];
  return tasks.map((task) =>
    JSON.stringify({ token: "", task, runs, outputBytes: 4096, traceCharacters: 1 } satisfies DriverRequest),
  );
}
