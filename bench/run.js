// Measures labgrade beside the usual tools, on Linux. docs/speed.md has the method and the figures.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import pMap from "p-map";
import { EXTENSIONS, writeClass } from "./classes.js";
import { labgrade, mediansOf, secondsOf, watching } from "./measure.js";
import { timePage } from "./page.js";
import { prepareUsual } from "./usual.js";

const { values: options } = parseArgs({
  options: { language: { type: "string" }, size: { type: "string", default: "300" }, "no-large": { type: "boolean" } },
});
const size = Number(options.size);
const cores = os.availableParallelism();
// Their cost is the same for every submission, so a few rounds give their throughput.
const USUAL_SIZE = 6 * cores;

const scratch = mkdtempSync(path.join(os.tmpdir(), "labgrade-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
for (const folder of ["specs", "reference"]) cpSync(folder, path.join(scratch, folder), { recursive: true });
symlinkSync(path.resolve("node_modules"), path.join(scratch, "node_modules"));

const row = (measure, figure, ratio = "", target = "") =>
  console.log(`| ${measure} | ${figure} | ${ratio} | ${target} |`);
const s = (seconds) => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;

console.log(
  `${cores} cores of ${os.cpus()[0].model}, ${Math.round(os.totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const language of options.language ? [options.language] : Object.keys(EXTENSIONS)) await bench(language);

async function bench(language) {
  const at = (name) => path.join(scratch, language, name);
  const specOf = (lab) => path.join(scratch, "specs", `${lab}.yaml`);
  const classOf = (lab, students) => {
    const folder = at(`${lab}-${students}`);
    const written = writeClass(folder, { lab, language, size: students });
    return { students: written, grade: () => labgrade("grade", specOf(lab), folder, "--out", `${folder}-out`) };
  };
  console.log(`\n| ${language} | Figure | Ratio | Target |\n|---|---|---|---|`);

  const { students, grade } = classOf("math-dice", size);
  const usual = (student, name) => prepareUsual(student, language, at(`usual-${name}`));
  const [right] = students;
  // Both get one run to fill the disk cache, and labgrade to set up its own tools.
  if (!(await usual(right, "warm")())) throw new Error("The usual tools fail a right submission.");
  await labgrade("check", specOf("math-dice"), right);

  // A shared machine's speed drifts, so the usual tools are timed on both sides of labgrade.
  const usualRounds = (name) => {
    const runs = students.slice(0, USUAL_SIZE).map((student, index) => usual(student, `${name}-${index}`));
    return secondsOf(() => pMap(runs, (run) => run(), { concurrency: cores }));
  };
  const [before, first, after] = [await usualRounds("before"), await grade(), await usualRounds("after")];
  const sampled = 2 * Math.min(USUAL_SIZE, size);
  const usualClass = ((before + after) / sampled) * size;
  row(`The usual tools, ${size} Math Dice (from ${sampled})`, s(usualClass));
  row(
    `${size} Math Dice`,
    `${s(first.seconds)}, ${Math.round(first.megabytes)} MB`,
    `${times(usualClass / first.seconds)} the throughput`,
    "15× or more",
  );
  const roller = await classOf("dice-roller", size).grade();
  row(`${size} Dice Roller`, s(roller.seconds), `${times(roller.seconds / first.seconds)} the time`, "4× or less");

  // The saves go to a copy, so that the regrades below find the class as it was.
  cpSync(right, at("watched"), { recursive: true });
  const watch = await watching(specOf("math-dice"), at("watched"));
  const [usualOne, check, saved] = await mediansOf(
    7,
    (time) => secondsOf(usual(right, `one-${time}`)),
    async () => (await labgrade("check", specOf("math-dice"), right)).seconds,
    () => watch.save(at(`watched/Die${EXTENSIONS[language]}`)),
  );
  watch.stop();
  row("One cold `check`", `${s(check)}, against ${s(usualOne)}`, `${times(check / usualOne)} the time`, "0.5× or less");
  row("A save under `--watch`", s(saved), `${times(saved / check)} a cold check`, "0.33× or less");

  const changes = {
    "a resubmission": () => appendFileSync(path.join(right, `Die${EXTENSIONS[language]}`), "// Again.\n"),
    "a change of points": () =>
      writeFileSync(
        specOf("math-dice"),
        readFileSync(specOf("math-dice"), "utf8").replace(
          /points: (\d+)/,
          (_, points) => `points: ${Number(points) + 1}`,
        ),
      ),
  };
  for (const [name, change] of Object.entries(changes)) {
    const [again] = await mediansOf(3, async () => {
      change();
      return (await grade()).seconds;
    });
    row(`Again, after ${name}`, s(again), `${times(first.seconds / again)} as fast`, "20× or more");
  }

  if (options["no-large"]) return;
  const large = await classOf("math-dice", 10 * size).grade();
  row(`${10 * size} Math Dice`, s(large.seconds), `${times(large.seconds / first.seconds)} the time`, "11× or less");
  row(
    "Its peak memory",
    `${Math.round(large.megabytes)} MB`,
    `${times(large.megabytes / first.megabytes)} the memory`,
    "1.5× or less, under 2 GB",
  );
  const page = await timePage(at(`math-dice-${10 * size}-out/index.html`));
  row("Its `index.html`: to open, sort and search", page.map(s).join(", "));
}
