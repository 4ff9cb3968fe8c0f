import path from "node:path";
import type { Limits } from "../../model/run.ts";
import type { Libraries } from "../../model/support.ts";
import type { Launch } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { JUNIT_PACKAGES } from "./junit.ts";
import { flagsForJobs, type Jvm, SHORT_LIVED, type Worker } from "./jvm.ts";
import { driverWarmUpRequests, suiteBuildRequest, suiteWarmUpRequests, warmUpFile } from "./warm-up.ts";

/** The memory that a JVM uses outside its heap: code, class data, direct buffers and threads' stacks. */
const OVERHEAD_MB = 640;
/** The last JDK with a security manager. */
const LAST_GUARDED = 23;
/** The first JDK that can refuse access to memory through `Unsafe`. */
const UNSAFE_IS_OPTIONAL = 23;

const DRIVER = "labgrade.driver.Driver";
const HAS_JUNIT_JAR = `-Dlabgrade.junit=${JUNIT_PACKAGES.join(",")}`;

const COMPILER: Worker = {
  main: "labgrade.compiler.Compiler",
  warmUpRequests: async () => [JSON.stringify({ own: [warmUpFile()], provided: [] })],
};

export async function launchCompiler(jvm: Jvm, jars: string[], jobs: number): Promise<Launch> {
  // javac recurses once for each `+` in a chain.
  return withJars(
    await jvm.launch(COMPILER, ["-Xms80m", "-Xmn48m", "-Xmx384m", "-Xss32m", ...flagsForJobs(jobs)]),
    jars,
  );
}

/** `junit` is the machine's JUnit with its bridge, if that is the one among the `jars`. */
export async function launchDriver(
  jvm: Jvm,
  { memoryMb }: Limits,
  { level }: Isolation,
  jars: string[],
  junit?: Libraries,
): Promise<Launch> {
  const guarded = level === "limited" && jvm.jdk.feature <= LAST_GUARDED;
  const heapMb = Math.max(32, Math.ceil(memoryMb));
  const warmUpRequests = async (): Promise<string[]> => driverWarmUpRequests((await jvm.warmUp(COMPILER))[0] ?? "");
  // The security manager tells JUnit from the driver by its class loader.
  const archived = junit === undefined || guarded ? undefined : await driverWithJunit(jvm, junit);
  const launch = await jvm.launch(archived ?? { main: DRIVER, warmUpRequests }, [
    ...(archived ? [HAS_JUNIT_JAR] : []),
    `-Xmx${heapMb}m`,
    "-XX:MaxDirectMemorySize=64m",
    "-XX:MaxMetaspaceSize=128m",
    // Gives arrays and enums one identity hash, so that what they print and their order in a `HashMap` can't vary.
    "-XX:+UnlockExperimentalVMOptions",
    "-XX:hashCode=2",
    SHORT_LIVED,
    // Otherwise JDK 17 would generate a class for each method called over 15 times, which ends the driver's reuse.
    "-Dsun.reflect.inflationThreshold=1000000",
    // The driver needs `Unsafe` to fix the order of `Set.of` and `Map.of`.
    ...(jvm.jdk.feature >= UNSAFE_IS_OPTIONAL ? ["--sun-misc-unsafe-memory-access=allow"] : []),
    // Code that is compiled while the JVM starts would keep the order from before that fix.
    "-XX:CompileCommand=quiet",
    ...["Set12", "SetN$", "MapN$"].map(
      (type) => `-XX:CompileCommand=exclude,java.util.ImmutableCollections$${type}*::*`,
    ),
    ...(guarded ? ["-Djava.security.manager=allow", "-Dlabgrade.guard=true"] : []),
  ]);
  return { ...withJars(launch, jars), dataMb: heapMb + OVERHEAD_MB };
}

/** A driver whose archive holds JUnit too, which otherwise takes longer to load than a suite takes to run. */
async function driverWithJunit(jvm: Jvm, junit: Libraries): Promise<Worker | undefined> {
  const warmUpFlags = [librariesFlag(junit.files.map((file) => file.path)), HAS_JUNIT_JAR];
  const jar = await jvm.junitJar(junit, warmUpFlags);
  if (jar === undefined) return undefined;
  const warmUpRequests = async (): Promise<string[]> => {
    const [build = ""] = await jvm.warmUp({
      ...COMPILER,
      warmUpFlags,
      warmUpRequests: async () => [suiteBuildRequest()],
    });
    return [...driverWarmUpRequests(build), ...suiteWarmUpRequests()];
  };
  return { main: DRIVER, libraries: [jar], warmUpFlags, warmUpRequests };
}

function librariesFlag(jars: string[]): string {
  return `-Dlabgrade.libraries=${jars.join(path.delimiter)}`;
}

/** The lab's jars stay off the class path, since their classes are rewritten and each run gets a fresh copy of them. */
function withJars(launch: Launch, jars: string[]): Launch {
  if (jars.length === 0) return launch;
  return {
    ...launch,
    args: (...folders) => [librariesFlag(jars), ...launch.args(...folders)],
    readable: [...launch.readable, ...jars],
  };
}
