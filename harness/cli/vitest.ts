import path from "node:path";
import { fileURLToPath } from "node:url";
import { type GradedHandout, gradeHandout, reportCheck, type TestContext } from "../authoring/vitest-checks.ts";
import { withToolchains } from "./shared/toolchains.ts";

/**
 * The package's only export. Given the URL of a handout's test file, it makes the body of a test from a check's id.
 * The work is graded once, when the first test runs, and exactly as `labgrade check` grades it.
 */
export function checker(testFile: string): (id: string) => (context: TestContext) => Promise<void> {
  let graded: Promise<GradedHandout> | undefined;
  return (id) =>
    // vitest reads this parameter list, and wants the context destructured.
    async ({ skip, task }) => {
      graded ??= withToolchains({ jobs: 1, ownWork: true }, (toolchains) =>
        gradeHandout(path.dirname(fileURLToPath(testFile)), toolchains),
      );
      reportCheck(await graded, id, { skip, task });
    };
}
