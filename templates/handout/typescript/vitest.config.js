import { configDefaults, defineConfig } from "vitest/config";
import { suites } from "./.labgrade/suites.js";

export default defineConfig({
  plugins: [suites],
  test: {
    globals: true,
    // The checks have their own copies of the suites, which only labgrade can run.
    exclude: [...configDefaults.exclude, ".labgrade/*/**"],
    // labgrade has its own time limits, and the first test waits for all the checks.
    testTimeout: 0,
    // The checks read the source rather than import it, so vitest has to be told.
    watchTriggerPatterns: [{ pattern: /(?<!\.test)\.ts$/, testsToRun: () => ".labgrade/checks.test.js" }],
  },
});
