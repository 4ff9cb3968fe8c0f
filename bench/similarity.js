// Times the search for similar submissions alone, on 3,000 of them. docs/similarity.md has the figures.
import { rmSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { build } from "esbuild";
import { sourcesIn } from "./classes.js";

const SIZE = 3000;
const COPY_EVERY = 100;

const parts = ["course/similarity/index.ts", "spec/load.ts", "sandbox/node.ts"];
await build({
  stdin: { contents: parts.map((file) => `export * from "./harness/${file}";`).join(""), resolveDir: "." },
  ...{ bundle: true, platform: "node", format: "esm", packages: "external", outfile: "dist/bench.js" },
});
const { Similarity, loadLab, optimiseAfter } = await import("../dist/bench.js");
rmSync("dist/bench.js");
for (const flag of optimiseAfter(2_000_000)) setFlagsFromString(flag);

/** A number of the student's own after each statement makes most of the code unlike anybody else's. */
function ownVersionOf(text, student) {
  return text.replace(/;$/gm, (_, at) => ` + ${(student * 7919 + at) % (at % 3 === 0 ? 40 : SIZE)};`);
}

for (const language of ["typescript", "java"]) {
  const reference = Object.entries(sourcesIn(`reference/math-dice/${language}`, language));
  const sourceOf = (id) => {
    const author = id % COPY_EVERY === 1 ? id - 1 : Number(id);
    return reference.map(([name, text]) => ({ name, path: name, text: `${ownVersionOf(text, author)}// ${id}\n` }));
  };
  const ids = Array.from({ length: SIZE }, (_, id) => String(id));
  const sources = ids.map(sourceOf);
  const lab = loadLab("specs/math-dice.yaml");
  const start = process.cpuUsage();
  const similarity = new Similarity(lab);
  for (const id of ids) similarity.add({ id, language }, sources[id]);
  const pairs = await similarity.pairs(async (id) => sources[id]);
  const { user, system } = process.cpuUsage(start);
  const copies = pairs.filter(({ ids: [a, b] }) => Math.abs(a - b) === 1 && Math.min(a, b) % COPY_EVERY === 0);
  const found = `${copies.length} of ${SIZE / COPY_EVERY} copies found, among ${pairs.length} pairs`;
  const memory = `${Math.round(process.resourceUsage().maxRSS / 1024)} MB`;
  console.log(`${language}: ${((user + system) / 1e6).toFixed(1)} s of CPU time, ${memory}, ${found}`);
}
