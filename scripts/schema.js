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
writeFileSync("specs/lab.schema.json", `${JSON.stringify(editorSchema(), null, 2)}\n`);
