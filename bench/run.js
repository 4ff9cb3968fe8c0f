// Measures labgrade beside the usual tools, on Linux. docs/speed.md has the method and the figures.
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import pMap from "p-map";
import { CYCLE, EXTENSIONS, writeClass } from "./classes.js";
import { ownTestsOf, writeLabs } from "./labs.js";
import { labgrade, mediansOf, secondsOf, watching } from "./measure.js";
import { timePage } from "./page.js";
import { prepareUsual } from "./usual.js";

const ROWS = { class: classRow, suite, roller, check, tests, regrade, large };

const { values: options } = parseArgs({
  options: {
    language: { type: "string", default: Object.keys(EXTENSIONS).join() },
    rows: { type: "string", default: Object.keys(ROWS).join() },
    size: { type: "string", default: "300" },
    "no-large": { type: "boolean" },
    "no-hangs": { type: "boolean" },
  },
});
const languages = listed("language", EXTENSIONS);
const rows = listed("rows", ROWS).filter((name) => name !== "large" || !options["no-large"]);
const size = Number(options.size);
if (!Number.isInteger(size) || size < 1) refuse("--size takes a whole number of students.");
const cores = os.availableParallelism();

const scratch = mkdtempSync(path.join(os.tmpdir(), "labgrade-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
writeLabs(scratch);
symlinkSync(path.resolve("node_modules"), path.join(scratch, "node_modules"));

const specOf = (name) => path.join(scratch, "specs", `${name}.yaml`);
const row = (measure, figure, ratio = "", target = "") =>
  console.log(`| ${measure} | ${figure} | ${ratio} | ${target} |`);
const s = (seconds) => `${seconds.toFixed(seconds < 10 ? 2 : 1)} s`;
const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;
const cost = ({ seconds, megabytes }) => `${s(seconds)}, ${Math.round(megabytes)} MB`;

console.log(
  `${cores} cores of ${os.cpus()[0].model}, ${Math.round(os.totalmem() / 2 ** 30)} GB, Node ${process.version}`,
);
for (const language of languages) {
  console.log(`\n| ${language} | Figure | Ratio | Target |\n|---|---|---|---|`);
  const bench = await open(language);
  for (const name of rows) await ROWS[name](bench);
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}

/** The names that an option lists, in the table's order. */
function listed(option, table) {
  const [names, known] = [options[option].split(","), Object.keys(table)];
  if (names.some((name) => !known.includes(name))) refuse(`--${option} takes some of ${known.join()}.`);
  return known.filter((name) => names.includes(name));
}

/** What one language's rows share. The two times that others are compared with are measured once, when first needed. */
async function open(language) {
  const at = (name) => path.join(scratch, language, name);
  const classOf = (name, { spec = "math-dice", ...rest } = {}) => {
    const wanted = { lab: "math-dice", language, size, hangs: !options["no-hangs"], ...rest };
    const students = writeClass(at(name), wanted);
    return { students, grade: () => labgrade("grade", specOf(spec), at(name), "--out", at(`${name}-out`)) };
  };
  const { students, grade } = classOf("class");
  const [right] = students;
  const usual = (student, name) => prepareUsual(student, language, at(`usual-${name}`));
  // Both get one run to fill the disk cache, and labgrade to set up its own tools.
  if (!(await usual(right, "warm")())) throw new Error("The usual tools fail a right submission.");
  await labgrade("check", specOf("math-dice"), right);

  let graded;
  let usualSeconds;
  const mathDice = () => (graded ??= grade());
  /** The usual tools grade one cycle of the class. A shared machine's speed drifts, so half go before `during`. */
  async function besideUsual(during) {
    if (usualSeconds !== undefined) return [usualSeconds, await during()];
    const runs = students.slice(0, CYCLE).map((student, index) => usual(student, index));
    // Each run is timed by itself, since a core that waits for the last of a few would flatter labgrade.
    const timesOf = (some) => pMap(some, secondsOf, { concurrency: cores });
    const half = runs.length >> 1;
    const [before, result, after] = [
      await timesOf(runs.slice(0, half)),
      await during(),
      await timesOf(runs.slice(half)),
    ];
    usualSeconds = ([...before, ...after].reduce((a, b) => a + b) / runs.length / cores) * size;
    row(`The usual tools, ${size} Math Dice (from ${runs.length})`, s(usualSeconds));
    return [usualSeconds, result];
  }
  return { language, at, classOf, right, grade, usual, mathDice, besideUsual };
}

async function classRow({ besideUsual, mathDice }) {
  const [usual, run] = await besideUsual(mathDice);
  row(`${size} Math Dice`, cost(run), `${times(usual / run.seconds)} the throughput`, "18× or more");
}

async function suite({ language, besideUsual, classOf }) {
  const [usual, run] = await besideUsual(classOf("suite", { spec: "math-dice-suite" }).grade);
  const target = `${language === "java" ? 5 : 10}× or more`;
  row(`${size} Math Dice, by a \`suite\` check`, cost(run), `${times(usual / run.seconds)} the throughput`, target);
}

async function roller({ classOf, mathDice }) {
  const { seconds } = await mathDice();
  const run = await classOf("roller", { lab: "dice-roller", spec: "dice-roller" }).grade();
  row(`${size} Dice Roller`, cost(run), `${times(run.seconds / seconds)} the time`, "3× or less");
}

async function check({ language, at, right, usual }) {
  // The saves go to a copy, so that a regrade finds the class as it was.
  cpSync(right, at("watched"), { recursive: true });
  const watch = await watching(specOf("math-dice"), at("watched"));
  const [usualOne, cold, saved] = await mediansOf(
    size < 300 ? 3 : 7,
    (time) => secondsOf(usual(right, `one-${time}`)),
    async () => (await labgrade("check", specOf("math-dice"), right)).seconds,
    () => watch.save(at(`watched/Die${EXTENSIONS[language]}`)),
  );
  watch.stop();
  row("One cold `check`", `${s(cold)}, against ${s(usualOne)}`, `${times(cold / usualOne)} the time`, "0.5× or less");
  row("A save under `--watch`", s(saved), `${times(saved / cold)} a cold check`, "0.33× or less");
}

async function tests({ language, at, classOf, mathDice }) {
  const { seconds } = await mathDice();
  const withTests = (count) =>
    classOf("tests", { spec: "math-dice-tests", size: count, more: (student) => ownTestsOf(language, student) });
  // The mutants are found once for a lab. One more student is graded first, which leaves them in the cache.
  const finding = await withTests(1).grade();
  const [, mutants] = /catch \d+ of (\d+) faults/.exec(readFileSync(at("tests-out/results.json"), "utf8")) ?? [];
  if (mutants === undefined) throw new Error("The first student's tests were not scored against mutants.");
  row(`Finding ${mutants} mutants, once for the lab`, s(finding.seconds));
  const count = Math.ceil(size / 10);
  const run = await withTests(count + 1).grade();
  const ratio = `${times(run.seconds / count / (seconds / size))} the time for each`;
  row(`${count} Math Dice, and their tests against the mutants`, cost(run), ratio, "5× or less");
}

async function regrade({ language, right, grade, mathDice }) {
  const { seconds } = await mathDice();
  const spec = specOf("math-dice");
  const addPoint = (_, points) => `points: ${Number(points) + 1}`;
  const changes = {
    "a resubmission": () => appendFileSync(path.join(right, `Die${EXTENSIONS[language]}`), "// Again.\n"),
    "a change of points": () => writeFileSync(spec, readFileSync(spec, "utf8").replace(/points: (\d+)/, addPoint)),
  };
  for (const [name, change] of Object.entries(changes)) {
    const [again] = await mediansOf(3, async () => {
      change();
      return (await grade()).seconds;
    });
    row(`Again, after ${name}`, s(again), `${times(seconds / again)} as fast`);
  }
}

async function large({ at, classOf, mathDice }) {
  const { seconds } = await mathDice();
  const run = await classOf("large", { size: 10 * size }).grade();
  const ratio = `${times(run.seconds / seconds)} the time`;
  row(`${10 * size} Math Dice, similarity included`, cost(run), ratio, "11× or less, under 1.5 GB");
  const page = await timePage(at("large-out/index.html"));
  row("Its `index.html`: to open, sort and search", page.map(s).join(", "));
}
