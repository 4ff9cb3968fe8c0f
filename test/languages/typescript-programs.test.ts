import { describe, expect, test } from "vitest";
import { drawOf } from "../../harness/model/dice.ts";
import type { Run } from "../../harness/model/run.ts";
import { type Files, openBench, program, textsOf } from "./typescript-support.ts";

const { build, observe } = await openBench();

/** Builds a table of programs as one submission, free of type errors, and runs each in one driver. */
async function runAll(table: Files, run: Partial<Run>, others: Files = {}) {
  const names = Object.keys(table);
  const files = Object.fromEntries(Object.values(table).map((text, index) => [`P${index}.ts`, text]));
  const built = await build({ ...files, ...others });
  expect(built.errors).toEqual([]);
  const runs = names.map((_name, index) => ({ task: program(`P${index}`), ...run }));
  const observations = await observe(built.program, runs);
  return (name: string) => observations[names.indexOf(name)];
}

const OPEN = "createInterface({ input: process.stdin, output: process.stdout })";
const CALLBACKS = `import { createInterface } from "node:readline"; const rl = ${OPEN};`;
const PROMISES = `import { createInterface } from "node:readline/promises";`;
const FS = `import * as fs from "node:fs";`;
const TWICE = `console.log(ask("? ")); console.log(ask("? "));`;
const TWICE_ASYNC = `console.log(await ask("? ")); console.log(await ask("? "));`;
const BYTES = `function ask(q: string) { fs.writeSync(1, q); const b = Buffer.alloc(1); let s = "";
  while (fs.readSync(fd, b, 0, 1, null) > 0 && b[0] !== 10) s += b.toString(); return s; }`;
const ECHO = `let n = 0; process.stdout.write("? ");
  function echo(s: string) { console.log(s.trim()); if (++n < 2) process.stdout.write("? "); return n === 2; }`;

const READERS = {
  callbacks: `${CALLBACKS} rl.question("? ", (a) => { console.log(a); rl.question("? ", (b) => { console.log(b); rl.close(); }); });`,
  "promises, never closed": `${PROMISES} const rl = ${OPEN}; const ask = (q: string) => rl.question(q); ${TWICE_ASYNC}`,
  "an interface a question": `${PROMISES}
    async function ask(q: string) { const rl = ${OPEN}; try { return await rl.question(q); } finally { rl.close(); } } ${TWICE_ASYNC}`,
  "interfaces left open": `${PROMISES} const ask = (q: string) => ${OPEN}.question(q); ${TWICE_ASYNC}`,
  "a terminal": `import readline from "readline"; import { stdin as input, stdout as output } from "process";
    const rl = readline.promises.createInterface({ input, output, terminal: true }); const ask = (q: string) => rl.question(q); ${TWICE_ASYNC}`,
  promisify: `${CALLBACKS} import { promisify } from "util"; const ask = promisify(rl.question).bind(rl); ${TWICE_ASYNC}`,
  "line events": `${CALLBACKS} ${ECHO} rl.on("line", (line) => echo(line) && rl.close());`,
  "for await": `${CALLBACKS} ${ECHO} for await (const line of rl) if (echo(line)) break; rl.close();`,
  "data events": `${ECHO} process.stdin.on("data", (data) => echo(data.toString()) && process.stdin.pause());`,
  "raw keys": `${ECHO} process.stdin.setRawMode(true); process.stdin.on("data", (key) => echo(String(key)) && process.stdin.destroy());`,
  "for await on stdin": `${ECHO} for await (const data of process.stdin) if (echo(String(data))) break;`,
  "a byte at a time": `${FS} const fd = process.stdin.fd; ${BYTES} ${TWICE}`,
  "/dev/tty": `${FS} const fd = fs.openSync("/dev/tty", "rs"); ${BYTES} ${TWICE} fs.closeSync(fd);`,
  "a retry loop": `${FS} function ask(q: string) { process.stdout.write(q); const b = Buffer.alloc(99);
    for (;;) try { return b.toString("utf8", 0, fs.readSync(0, b)).trim(); } catch {} } ${TWICE}`,
  "a tty stream": `import { ReadStream } from "tty"; ${ECHO} const input = new ReadStream(0);
    input.on("data", (data) => echo(String(data)) && input.pause());`,
  "prompt-sync": `import promptSync from "prompt-sync"; const ask = promptSync({ sigint: true }); ${TWICE}`,
  "prompt-sync, required": `const ask = require("prompt-sync")(); ${TWICE}`,
  createRequire: `import { createRequire } from "node:module"; import { EOL } from "os";
    const require = createRequire(import.meta.url + EOL); const ask = require("prompt-sync")(); ${TWICE}`,
  "readline-sync": `import rs from "readline-sync"; const ask = (q: string) => rs.questionInt(q); ${TWICE}`,
  "a live interval": `${PROMISES} const rl = ${OPEN}; const ask = (q: string) => rl.question(q);
    const tick = setInterval(() => {}, 5); ${TWICE_ASYNC} clearInterval(tick);`,
  "a pause before the prompt": `${CALLBACKS} import { setTimeout as sleep } from "timers/promises";
    const lines = rl[Symbol.asyncIterator]();
    async function ask(q: string) { await sleep(3000); process.stdout.write(q); return (await lines.next()).value; }
    ${TWICE_ASYNC} rl.close();`,
};

describe("reading", async () => {
  const answered = await runAll(READERS, { input: ["3", "4", "5"] });
  const starved = await runAll(READERS, { input: ["3"] });

  test.each(Object.keys(READERS))("%s", (name) => {
    expect(answered(name)?.ending).toEqual({ kind: "finished" });
    expect(textsOf(answered(name))).toEqual(["? ", "3\n? ", "4\n"]);
    expect(starved(name)?.ending).toEqual({ kind: "waiting" });
    expect(textsOf(starved(name))).toEqual(["? ", "3\n? "]);
  });
});

const READERS_OF_ALL = {
  readFileSync: `${FS} process.stdout.write(fs.readFileSync(0, "utf8"));`,
  "/dev/stdin": `${FS} fs.writeFileSync("/dev/stdout", fs.readFileSync("/dev/stdin"));`,
  "fs/promises": `import { readFile } from "fs/promises"; process.stdout.write(await readFile("/dev/stdin", "utf8"));`,
  "on close": `${CALLBACKS} let all = ""; rl.on("line", (l) => { all += l + "\\n"; }).on("close", () => process.stdout.write(all));`,
  "a pipe": "process.stdin.pipe(process.stdout);",
};

describe("reading to the end", async () => {
  const of = await runAll(READERS_OF_ALL, { input: ["é", "b"], afterInput: "close" });

  test.each(Object.keys(READERS_OF_ALL))("%s", (name) => {
    expect([textsOf(of(name))?.join(""), of(name)?.ending.kind]).toEqual(["é\nb\n", "finished"]);
  });
});

const CRYPTO = `import crypto, { randomInt } from "node:crypto";`;
const SIX = "for (let i = 0; i < 6; i++) console.log(await roll());";
const ROLLERS = {
  floor: `const roll = () => Math.floor(Math.random() * 6) + 1; ${SIX}`,
  ceil: `const { random } = Math; const roll = () => Math.ceil(random() * 6); ${SIX}`,
  randomInt: `${CRYPTO} const roll = () => randomInt(1, 7); ${SIX}`,
  "a callback": `${CRYPTO} const roll = () => new Promise((done) => randomInt(6, (_e, n) => done(n + 1))); ${SIX}`,
  randomBytes: `${CRYPTO} for (const byte of crypto.randomBytes(6)) console.log((byte % 6) + 1);`,
  "scaled words": `const roll = () => Math.floor((crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32) * 6) + 1; ${SIX}`,
};

describe("dice", async () => {
  const script = { draws: [6, 1, 2, 5, 4, 3].map((face) => drawOf(face, 6)) };
  const of = await runAll(ROLLERS, { script });

  test.each(Object.keys(ROLLERS))("%s", (name) => {
    expect(of(name)?.replies).toEqual([{ text: "6\n1\n2\n5\n4\n3\n", drawn: 6 }]);
  });

  test.each(["readUInt32BE", "readUInt16LE"])("bytes read with %s are one draw a word", async (read) => {
    const size = read.includes("32") ? 4 : 2;
    const built = await build({
      "Main.ts": `${CRYPTO} const roll = () => (crypto.randomBytes(${size}).${read}() % 6) + 1; ${SIX}`,
    });
    const [observation] = await observe(built.program, [{ script }]);
    expect(observation?.replies).toEqual([{ text: "6\n1\n2\n5\n4\n3\n", drawn: 6 }]);
  });

  test("one draw too many ends the run, even if it is caught", async () => {
    const built = await build({ "Main.ts": "for (;;)\n  try { Math.random(); } catch {}" });
    const [observation] = await observe(built.program, [{ script: { draws: [drawOf(1, 6)] } }]);
    expect(observation?.ending).toEqual({ kind: "outOfDice", place: { file: "Main.ts", line: 2 } });
  });

  test.each(["Math.random()", "Date.now() % 1000", "new Date()", "performance.now()", "process.hrtime.bigint()"])(
    "%s follows the launch alone",
    async (expression) => {
      const built = await build({ "Main.ts": `console.log(${expression});` });
      const [first, other, again] = await observe(built.program, [{ launch: 1 }, { launch: 2 }, { launch: 1 }]);
      expect(first?.ending.kind).toBe("finished");
      expect(again).toEqual(first);
      expect(textsOf(other)).not.toEqual(textsOf(first));
    },
  );
});

test("a program gets its arguments", async () => {
  const built = await build({
    "Main.ts": `import { parseArgs } from "util";
    console.log(process.argv.slice(2), parseArgs({ allowPositionals: true }).positionals);`,
  });
  const [observation] = await observe(built.program, [{ task: program("Main", "a b") }]);
  expect(textsOf(observation)).toEqual(["[ 'a b' ] [ 'a b' ]\n"]);
});

const URLS = `${FS} import { fileURLToPath, pathToFileURL } from "node:url";`;
const PRINT_OK = {
  "require.main": `import "./Guarded"; if (require.main === module) console.log("ok");`,
  "a URL guard": `${URLS} if (import.meta.url === pathToFileURL(process.argv[1]).href) console.log("ok");`,
  "a path guard": `${URLS} if (fileURLToPath(import.meta.url) === fs.realpathSync(process.argv[1])) console.log("ok");`,
  "any spelling of an import": `import { ok } from "../lib/WORDS.js"; import { Shape, Word } from "./Words.ts";
    const shape: Shape = { ok }; console.log(shape.ok === Word.Ok ? ok : "");`,
  "an import that waits": `import { late } from "./Late"; console.log(late);`,
  "a dynamic import": `console.log((await import("./Late.js")).late);`,
  "an import at the foot": `console.log(ok); import { ok } from "./Words";`,
  "an imported log": `import { log } from "console"; log("ok");`,
  "a shebang": `#!/usr/bin/env node\nconsole.log("ok");`,
  "long sleeps": `const start = Date.now(); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3e6);
    await new Promise((done) => setTimeout(done, 3e6)); while (Date.now() < start + 6e6 + 5000); console.log("ok");`,
  "timers in order": `setTimeout(() => console.log("k"), 9); setTimeout(() => process.stdout.write("o"), 2);
    setInterval(() => {}, 1).unref(); clearTimeout(setTimeout(() => console.log("no"), 5));`,
  "an exit handler": `process.on("exit", () => console.log("ok")); console.clear();`,
  "Node's own errors": `${FS} try { fs.readFileSync("none"); } catch (e) { if (e instanceof Error) console.log("ok"); }`,
  "a scratch file": `${FS} await fs.promises.writeFile("f", "ok"); console.log(await fs.promises.readFile("f", "utf8"));`,
};

describe("modules and time", async () => {
  const of = await runAll(
    PRINT_OK,
    {},
    {
      "Guarded.ts": `if (require.main === module) console.log("not the program");`,
      "src/Words.ts": `export const ok = "ok"; export interface Shape { ok: string } export const enum Word { Ok = "ok" }`,
      "Late.ts": `export const late = await new Promise((done) => setTimeout(done, 50, "ok"));`,
    },
  );

  test.each(Object.keys(PRINT_OK))("%s", (name) => {
    expect([textsOf(of(name)), of(name)?.ending]).toEqual([["ok\n"], { kind: "finished" }]);
  });
});

const MARKS = [
  "all.mark",
  "all.Math.floor",
  "all.Array.prototype.mark",
  "all.Date.prototype.mark",
  "all.Intl.NumberFormat.mark",
  "all.setTimeout",
  "all.console.log",
  "all.process.stdout.mark",
  "Object.getPrototypeOf([].values()).mark",
  "Object.getPrototypeOf(async () => {}).mark",
  'require("node:fs").mark',
  "exports.mark",
];

describe("fresh state", async () => {
  const code = (place: string) => `const all: any = globalThis; const seen = ${place} === "left" || RegExp.$1 !== "";
    process.stdout.write(String(seen)); ${place} = "left"; /(left)/.test("left");`;
  const built = await build(Object.fromEntries(MARKS.map((place, index) => [`P${index}.ts`, code(place)])));
  const runs = MARKS.flatMap((_place, index) => Array(2).fill({ task: program(`P${index}`) }));
  const observations = await observe(built.program, runs);

  test.each(MARKS)("%s is gone by the next run", (place) => {
    const second = observations[2 * MARKS.indexOf(place) + 1];
    expect([textsOf(second), second?.ending]).toEqual([["false"], { kind: "finished" }]);
  });
});

// A submission each, since one that names these is checked more closely than one that doesn't.
test.each([
  [
    "Object.defineProperty(Math, 'floor', { writable: false })",
    "!Object.getOwnPropertyDescriptor(Math, 'floor')?.writable",
  ],
  ["Object.defineProperty(Math, 'floor', { enumerable: true })", "Object.keys(Math).length > 0"],
  ["Object.defineProperty(Map.prototype, 'size', { get: () => 7 })", "new Map().size === 7"],
  ["delete (Map.prototype as any).size; (Map.prototype as any).length = 0", "new Map().size !== 0"],
  ["(Number.prototype as any)[Symbol.iterator] = () => [].values()", "Symbol.iterator in Number.prototype"],
  // Node can add a key that is not enumerable, or give out a symbol, without the source naming either.
  ['(Math as any)[require("node:util").inspect.custom] = 1', 'require("node:util").inspect.custom in Math'],
  ['require("node:util").inherits(Boolean, Object)', '"super_" in Boolean'],
  ["(globalThis as any).Intl = 1", 'typeof Intl === "number"'],
  ["(Date as any).UTC = 1", 'typeof Date.UTC === "number"'],
  ["Object.freeze(Math)", "Object.isFrozen(Math)"],
  ["Object.setPrototypeOf(Math, null)", "!(Math instanceof Object)"],
])("%s is undone by the next run", async (change, changed) => {
  const built = await build({ "P.ts": `console.log(${changed}); ${change}; console.log(${changed});` });
  const observations = await observe(built.program, Array(2).fill({ task: program("P") }));
  expect(observations.map((run) => textsOf(run).join(""))).toEqual(Array(2).fill("false\ntrue\n"));
});
