import { readFileSync } from "node:fs";
import path from "node:path";
import type { Expression } from "../../model/action.ts";
import { drawOf } from "../../model/dice.ts";
import type { DriverRequest } from "../../model/protocol.ts";
import type { Limits, Run } from "../../model/run.ts";
import type { Launch } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import type { Build } from "../toolchain.ts";
import { JAVA_FOLDER } from "./jar.ts";
import type { Jvm, Worker } from "./jvm.ts";

/** The memory that a JVM uses outside its heap: code, class data, direct buffers and threads' stacks. */
const OVERHEAD_MB = 640;
/** The last JDK with a security manager. */
const LAST_GUARDED = 23;

const COMPILER: Worker = {
  main: "labgrade.compiler.Compiler",
  warmUpRequests: async () => [JSON.stringify({ own: [warmUpFile()], provided: [] })],
};

export function launchCompiler(jvm: Jvm): Promise<Launch> {
  // javac recurses once for each `+` in a chain.
  return jvm.launch(COMPILER, ["-Xms80m", "-Xmn48m", "-Xmx384m", "-Xss32m"]);
}

export async function launchDriver(jvm: Jvm, { memoryMb }: Limits, { level }: Isolation): Promise<Launch> {
  const guarded = level === "limited" && jvm.jdk.feature <= LAST_GUARDED;
  const heapMb = Math.max(32, Math.ceil(memoryMb));
  const launch = await jvm.launch({ main: "labgrade.driver.Driver", warmUpRequests: () => driverWarmUpRequests(jvm) }, [
    `-Xmx${heapMb}m`,
    "-XX:MaxDirectMemorySize=64m",
    "-XX:MaxMetaspaceSize=128m",
    // Gives arrays and enums one identity hash, so that what they print and their order in a `HashMap` can't vary.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    // The JIT compiler waits longer, because a short-lived JVM never runs most of what it compiles again.
    "-XX:CompileThresholdScaling=4",
    // Otherwise JDK 17 would generate a class for each method that steps call more than 15 times.
    "-Dsun.reflect.inflationThreshold=1000000",
    ...(guarded ? ["-Djava.security.manager=allow", "-Dlabgrade.guard=true"] : []),
  ]);
  return { ...launch, dataMb: heapMb + OVERHEAD_MB };
}

export function warmUpFile(): { name: string; text: string } {
  return { name: "WarmUp.java", text: readFileSync(path.join(JAVA_FOLDER, "WarmUp.java"), "utf8") };
}

async function driverWarmUpRequests(jvm: Jvm): Promise<string[]> {
  const [response = ""] = await jvm.warmUp(COMPILER);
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
  const requests = tasks.map((task): DriverRequest => ({ token: "", task, runs, outputBytes: 4096, trace: false }));
  return [(JSON.parse(response) as Build).program, ...requests.map((request) => JSON.stringify(request))];
}
