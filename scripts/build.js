import { rmSync } from "node:fs";
import { build } from "esbuild";

const common = { bundle: true, platform: "node", target: "node20", packages: "external", outdir: "dist" };

rmSync("dist", { recursive: true, force: true });
await Promise.all([
  // Split, so that a command loads only the libraries that it uses.
  build({ ...common, format: "esm", splitting: true, entryPoints: { labgrade: "harness/cli/main.ts" } }),
  // Each child process gets one CommonJS file, which starts fastest and is easy to show to a sandbox.
  build({
    ...common,
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    entryPoints: {
      "typescript-compiler": "harness/languages/typescript/compiler/main.ts",
      "typescript-driver": "harness/languages/typescript/driver/main.ts",
    },
  }),
]);
