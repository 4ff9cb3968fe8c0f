import { defineConfig } from "vitest/config";
import { suites } from "./.labgrade/suites.js";

export default defineConfig({
  plugins: [suites],
  test: {
    globals: true,
    // labgrade has its own time limits, and the first test waits for all the checks.
    testTimeout: 0,
    // The checks read the source rather than import it, so vitest has to be told.
    watchTriggerPatterns: [{ pattern: /(?<!\.test)\.ts$/, testsToRun: () => ".labgrade/checks.test.js" }],
  },
});
