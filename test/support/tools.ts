import { findOnPath } from "../../harness/sandbox/paths.ts";

/** Whether the tests that need this program can run. Where all must run, a missing program fails them instead. */
export function has(program: string) {
  return Boolean(process.env.LABGRADE_TEST_ALL) || findOnPath(program) !== undefined;
}
