import { defineConfig } from "vitest/config";
import { LongestFirst, quickFiles } from "./test/support/selection.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: mode === "quick" ? quickFiles() : ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    setupFiles: "test/support/setup.ts",
    // A worker keeps its modules from file to file, and with them its warm compilers.
    isolate: false,
    unstubEnvs: true,
    sequence: { sequencer: LongestFirst },
    // The workers mostly wait for child processes, so none of the cores need be kept free.
    maxWorkers: "100%",
    // Tests start real compilers, on machines that may be busy.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
}));
