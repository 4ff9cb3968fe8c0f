// Writes specs/lab.schema.json from harness/spec/schema.ts. A test fails when the two differ.
import { writeFileSync } from "node:fs";
import { build } from "esbuild";

const { outputFiles } = await build({
  entryPoints: ["harness/spec/editor-schema.ts"],
  bundle: true,
  format: "esm",
  write: false,
});
const { editorSchema } = await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
const { definitions, ...root } = editorSchema();
// A line for each definition keeps the file short, and its diffs readable.
const lines = Object.entries(definitions).map((pair) => `    ${pair.map((part) => JSON.stringify(part)).join(": ")}`);
const head = JSON.stringify(root, null, 2).slice(0, -2);
writeFileSync("specs/lab.schema.json", `${head},\n  "definitions": {\n${lines.join(",\n")}\n  }\n}\n`);
