import { describe, expect, test } from "vitest";
import { Grader } from "../../harness/grading/grader.ts";
import { Session } from "../../harness/sandbox/session.ts";
import { folderOf } from "../support/files.ts";
import { labOf, submissionOf, toolchainsAt } from "../support/grading.ts";
import { program, sources } from "./typescript-support.ts";

/** Grades the source with every shortcut and with none, and gives the checks' results, which must be the same. */
async function expectFresh(lab, source: string) {
  const results = async (shortcuts: boolean) => {
    const grader = new Grader(lab, { toolchains: await toolchainsAt(), shortcuts });
    return (await grader.grade(submissionOf({ "Lab.ts": source })).finally(() => grader.close())).checks;
  };
  const [reused, fresh] = await Promise.all([results(true), results(false)]);
  expect(reused).toEqual(fresh);
  return fresh;
}

/** A lab with a check for each call. Every check fails, so that its message shows what the run saw. */
function labCalling(calls: string[], lines = "") {
  const checks = calls.map(
    (call, id) => `  - { id: c${id}, name: n, points: 1, steps: [{ call: ${call}, returns: x }] }`,
  );
  return labOf(`submit: [Lab]\n${lines}checks:\n${checks.join("\n")}`, {
    "Lab.ts": "export function seen(n: number) {}",
  });
}

const RUN = { task: program("Lab"), input: [], afterInput: "close", launch: 1 };

/** A session for a program, and the number of processes that it has started. */
async function sessionOf(text: string) {
  const toolchains = await toolchainsAt();
  const [toolchain, limits] = [toolchains.of("typescript"), { seconds: 10, memoryMb: 64, outputKb: 64 }];
  const built = await toolchain.build(sources({ "Lab.ts": text }), []);
  let launches = 0;
  const launch = () => toolchain.driver(limits).finally(() => launches++);
  const session = new Session({ launch, isolation: toolchains.isolation, program: async () => built.program, limits });
  return { session, launches: () => launches };
}

const marking = (object: string) => [`${object}.left`, `${object}.left = 1`];

// Each is an expression that reads some state, and a statement that changes it.
const STATE = [
  // These globals are recorded only when a run first uses them.
  marking("Date.prototype"),
  marking("Object.getPrototypeOf(Uint8Array.prototype)"),
  marking("Intl.NumberFormat"),
  // These can be reached only through syntax.
  marking("Object.getPrototypeOf(async () => {})"),
  marking("Object.getPrototypeOf([].values())"),
  // These change no value.
  ["Object.keys(Math)", 'Object.defineProperty(Math, "abs", { enumerable: true })'],
  ["Object.isExtensible(JSON)", "Object.preventExtensions(JSON)"],
  ["Object.getPrototypeOf(Math) === null", "Object.setPrototypeOf(Math, null)"],
  ["Object.isExtensible(require('os'))", "Object.preventExtensions(require('os'))"],
  // These are Node's own.
  marking("URL.prototype"),
  marking("console.Console.prototype"),
  marking("require('readline').Interface.prototype"),
  marking("Object.getPrototypeOf(require('path').parse('a'))"),
  ["require('util').inspect.defaultOptions.depth", "require('util').inspect.defaultOptions.depth = 9"],
  ["require('events').captureRejections", "require('events').captureRejections = true"],
  ["require('stream').getDefaultHighWaterMark(false)", "require('stream').setDefaultHighWaterMark(false, 7)"],
  ["[...new Uint8Array(kept().buffer)].includes(201)", "kept().fill(201)"],
];

const FILES = [
  ["text('given.txt')", "fs.appendFileSync('given.txt', '!')"],
  [
    "text('given.txt')",
    "const { atime, mtime } = fs.statSync('given.txt'); fs.writeFileSync('given.txt', 'other'); fs.utimesSync('given.txt', atime, mtime)",
  ],
  ["fs.statSync('given.txt').mode", "fs.chmodSync('given.txt', 0o400)"],
  ["fs.statSync('sub').mode", "fs.chmodSync('sub', 0o500)"],
  ["fs.statSync('.').mode", "try { fs.chmodSync('.', 0o700); } catch { fs.mkdirSync('own'); }", "names()"],
  ["names()", "fs.rmSync('sub', { recursive: true })"],
  ["names()", "fs.renameSync('sub', 'moved')"],
  ["names()", "fs.writeFileSync(Buffer.from([0x61, 0xff]), '')"],
  ["order()", "fs.renameSync('given.txt', 'moved')"],
  ["order()", "fs.renameSync('sub', 'moved')"],
  ["names()", "fs.mkdirSync('new/deep', { recursive: true })"],
  ["names()", "fs.writeFileSync('locked', '', { mode: 0 })"],
  ["names()", "fs.mkdirSync('shut'); fs.writeFileSync('shut/in', ''); fs.chmodSync('shut', 0o500)"],
  ["names()", "fs.writeFileSync('now', ''); fs.promises.stat('.').then(() => fs.promises.writeFile('later', ''))"],
  ["fs.openSync('given.txt')", ""],
  ["fs.openSync('sub')", ""],
  ["fs.Stats.prototype.left", "fs.Stats.prototype.left = 1"],
  ["Object.getPrototypeOf(fs.statSync('.')).other", "Object.getPrototypeOf(fs.statSync('.')).other = 1"],
].map(([read, leave, also = "''"]) => [`${read} + ${also}`, leave]);

/** Runs each way twice in a row, and makes sure that it does change what it reads. */
async function expectFreshWays(state: string[][], top: string, lines = "") {
  const ways = state.map(([read, leave]) => `[() => ${read}, () => { ${leave}; }]`);
  const source = `${top}
    const ways = [${ways.join(",\n")}];
    export function seen(n) {
      const [read, leave] = ways[n]; const before = String(read()); leave(); return before + " then " + read();
    }`;
  const calls = state.flatMap((_, n) => [`seen(${n})`, `seen(${n})`]);
  for (const { message } of await expectFresh(labCalling(calls, lines), source)) {
    const [, before, after] = /returned "(.*) then (.*)"/.exec(message) ?? [];
    expect(after, message).not.toBe(before);
  }
}

describe("a TypeScript run in a used process is as in a new one", () => {
  test("after a change to a built-in object", async () => {
    await expectFreshWays(STATE, "let small; const kept = () => (small ??= Buffer.allocUnsafe(4));");
  });

  test("after a change to its files", async () => {
    const top = `import fs from "node:fs";
      const text = (name) => fs.readFileSync(name, "utf8");
      const names = () => fs.readdirSync(".", { recursive: true }).sort().join();
      const order = () => {
        const folder = fs.opendirSync(".");
        const names = [folder.readSync()?.name, folder.readSync()?.name];
        folder.closeSync();
        return names.join();
      };`;
    await expectFreshWays(FILES, top, `data: ${folderOf({ "given.txt": "given", "sub/inner.txt": "" })}\n`);
  });

  test.each([
    ["a real timer", "AbortSignal.timeout(10).onabort = late"],
    ["a watcher", "watch('.', { persistent: false }, late)"],
  ])("after %s was left waiting", async (_, leave) => {
    const source = `import { watch } from "node:fs"; import { writeFile } from "node:fs/promises";
      const late = () => void console.log("x");
      export async function seen(n) {
        if (n === 0) { ${leave}; return "left"; }
        for (let turn = 0; turn < 200; turn++) await writeFile("a", "");
        return "waited";
      }`;
    const steps = (n: number) => `steps: [{ call: seen(${n}), ${n === 0 ? "returns: left" : "prints: x"} }]`;
    const checks = [0, 1].map((n) => `  - { id: c${n}, name: n, points: 1, ${steps(n)} }`);
    const fresh = await expectFresh(
      labOf(`submit: [Lab]\nchecks:\n${checks.join("\n")}`, { "Lab.ts": source }),
      source,
    );
    expect(fresh.map(({ status }) => status)).toEqual(["passed", "failed"]);
  });

  test("after the same run hung or overflowed the stack", async () => {
    const source = "export function seen(n) { while (n === 1); return n === 2 ? seen(n) + 1 : n; }";
    const lab = labCalling(
      [0, 1, 2, 1, 2, 3].map((n) => `seen(${n})`),
      "limits: { seconds: 0.4 }\n",
    );
    const kinds = (await expectFresh(lab, source)).map(({ message }) => /time|stack|returned/.exec(message)?.[0]);
    expect(kinds).toEqual(["returned", "time", "stack", "time", "stack", "returned"]);
  });

  test("after a hidden check's run overflowed the stack", async () => {
    const { session, launches } = await sessionOf("const down = () => down() + 1; down();");
    for (const hidden of [true, false]) await session.run([RUN], hidden);
    await session.close();
    expect(launches()).toBe(2);
  });

  test("after a test left a spy, a matcher, a mock and fake timers", async () => {
    const suite = `import { chai, expect, test, vi } from "vitest";
      import { seen } from "./Lab.js";
      let own = 0;
      test.each([1, 2])("case %i", async () => {
        const state = [own++, vi.isMockFunction(Math.abs), "toBeOdd" in expect, vi.isFakeTimers(), chai.config.showDiff];
        const mocked = (await import("node:os")).EOL;
        vi.spyOn(Math, "abs");
        expect.extend({ toBeOdd: () => ({ pass: true, message: () => "" }) });
        vi.doMock("node:os", () => ({ EOL: "mocked" }));
        vi.useFakeTimers();
        chai.config.showDiff = false;
        expect(seen([...state, mocked.length].join())).toBe("right");
      });`;
    const lab = labOf(
      "submit: [Lab]\nchecks: [{ id: c, name: n, points: 1, partial: true, suite: reference/typescript/lab.test.ts }]",
      {
        "Lab.ts": 'export function seen(state: string) { return "right"; }',
        "lab.test.ts": suite,
      },
    );
    const [{ cases }] = await expectFresh(lab, "export function seen(state: string) { return state; }");
    expect(cases.map(({ message }) => message.includes("0,false,false,false,true,1"))).toEqual([true, true]);
  });
});

test("a program that only reads and writes files needs one process for all its runs", async () => {
  const text = `import fs from "node:fs"; import { readFile } from "node:fs/promises";
    fs.appendFileSync("log", "x"); console.log(fs.existsSync("log"), await readFile("log", "utf8"));`;
  const { session, launches } = await sessionOf(text);
  const observations = await session.run([RUN, RUN, RUN]).finally(() => session.close());
  expect(observations.map(({ replies }) => replies[0].text)).toEqual(Array(3).fill("true x\n"));
  expect(launches()).toBe(1);
});

// A new process spends part of a run's time on loading, so a move could fail a right program.
test("a slow run stays in its process while nothing has hung", async () => {
  const { session, launches } = await sessionOf("let n = 0; for (let i = 0; i < 2e8; i++) n = (n + i) % 7919;");
  const observations = await session.run([RUN, RUN]).finally(() => session.close());
  expect(observations.map(({ ending }) => ending.kind)).toEqual(["finished", "finished"]);
  expect(launches()).toBe(1);
});
