import { createHash } from "node:crypto";
import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { writeBundleContents } from "./bundles.js";
import { noticesOf } from "./notices.js";
import { writeEditorSchema } from "./schema.js";

const common = { bundle: true, platform: "node", target: "node20", packages: "external", outdir: "dist" };

rmSync("dist", { recursive: true, force: true });
const builds = await Promise.all([
  // Split, so that a command loads only the libraries that it uses.
  build({
    ...common,
    format: "esm",
    splitting: true,
    metafile: true,
    // Libraries of many small files load several times faster as one. The compiler is one file already.
    packages: "bundle",
    external: ["ts-morph", "vitest"],
    // So that the bundle is the same wherever node_modules really is.
    preserveSymlinks: true,
    // What the CommonJS ones among them expect to find.
    define: { __filename: "import.meta.url" },
    banner: {
      js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
    },
    entryPoints: {
      labgrade: "harness/cli/main.ts",
      checker: "harness/cli/checker.ts",
      vitest: "harness/cli/vitest.ts",
      jest: "harness/languages/typescript/framework/handout.ts",
      autograder: "harness/cli/autograder.ts",
    },
  }),
  // Each child process gets one CommonJS file, which starts fastest and is easy to show to a sandbox.
  build({
    ...common,
    format: "cjs",
    metafile: true,
    packages: "bundle",
    external: ["ts-morph", "@ts-morph/common"],
    preserveSymlinks: true,
    outExtension: { ".js": ".cjs" },
    entryPoints: {
      "typescript-compiler": "harness/languages/typescript/compiler/main.ts",
      "typescript-image": "harness/languages/typescript/compiler/image.ts",
      "typescript-driver": "harness/languages/typescript/driver/main.ts",
      // The driver reads this one only for a suite.
      "typescript-framework": "harness/languages/typescript/framework/main.ts",
    },
  }),
  build({
    bundle: true,
    format: "esm",
    metafile: true,
    preserveSymlinks: true,
    outdir: "dist",
    entryPoints: ["main.tsx", "page.css"].map((name) => ({ in: `harness/marking/page/${name}`, out: "marking-page" })),
  }),
]);
await writeEditorSchema();
writeFileSync("dist/NOTICES.txt", noticesOf(builds.flatMap(({ metafile }) => Object.keys(metafile.inputs))));
writeBundleContents(Object.assign({}, ...builds.map(({ metafile }) => metafile.outputs)));

// Cached verdicts are keyed on this, so that they outlive no change to the harness, released or not.
const hash = createHash("sha256");
for (const file of readdirSync("harness", { recursive: true })
  .map((name) => path.join("harness", name))
  .sort()) {
  if (statSync(file).isFile()) hash.update(readFileSync(file));
}
writeFileSync("dist/build-id", hash.digest("hex").slice(0, 12));
