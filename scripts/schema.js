import { rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";

/** Writes specs/lab.schema.json from the schemas that labgrade validates with. */
export async function writeEditorSchema() {
  const outfile = "dist/editor-schema.js";
  const entryPoints = ["harness/spec/editor-schema.ts"];
  await build({ entryPoints, bundle: true, platform: "node", format: "esm", packages: "external", outfile });
  const { editorSchema } = await import(pathToFileURL(outfile).href);
  rmSync(outfile);
  const { definitions, ...root } = editorSchema();
  // A line for each definition keeps the file short, and its diffs readable.
  const lines = Object.entries(definitions).map((pair) => `    ${pair.map((part) => JSON.stringify(part)).join(": ")}`);
  const head = JSON.stringify(root, null, 2).slice(0, -2);
  writeFileSync("specs/lab.schema.json", `${head},\n  "definitions": {\n${lines.join(",\n")}\n  }\n}\n`);
}
