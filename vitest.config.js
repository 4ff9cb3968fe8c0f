import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/build.ts",
    // Tests start real compilers, on machines that may be busy.
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
