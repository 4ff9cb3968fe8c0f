import { existsSync } from "node:fs";
import { findOnPath } from "../../harness/sandbox/paths.ts";

/** Whether the tests that need this program can run. Where all must run, a missing program fails them instead. */
export function has(program: string) {
  return Boolean(process.env.LABGRADE_TEST_ALL) || findOnPath(program) !== undefined;
}

/** The same for tests that need a JDK and these jars of Debian's. */
export function hasJars(...names: string[]) {
  const found = names.every((name) => existsSync(`/usr/share/java/${name}.jar`));
  return Boolean(process.env.LABGRADE_TEST_ALL) || (found && has("javac"));
}
