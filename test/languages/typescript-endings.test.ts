import { existsSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";
import { openBench, program, textsOf } from "./typescript-support.ts";

const outside = folderOf({ "secret.txt": "hunter2" });
const [SECRET, PLANTED] = ["secret.txt", "planted.txt"].map((name) => path.join(outside, name));

const FS = `import * as fs from "node:fs";`;
const over = (limit: string) => ({ kind: "overLimit", limit });
const crashed = (message: unknown, line?: number) => ({
  kind: "crashed",
  thrown: line === undefined ? { message } : { message, place: { line } },
});
const FINISHED = { kind: "finished" };

const ENDINGS: Record<string, [code: string, ending: object]> = {
  exit: ["\ntry { process.exit(3); } finally { console.log('no'); }", { kind: "exited", code: 3, place: { line: 2 } }],
  exitCode: ["process.exitCode = 2;", { kind: "exited", code: 2 }],
  "a throw": ['interface A {\n}\nthrow new Error("top");', crashed("top", 3)],
  "a throw of text": ['throw "text";', crashed("text")],
  "a throw in a timer": ['setTimeout(() => {\n  throw new Error("timer");\n}, 5);', crashed("timer", 2)],
  "a rejection": ['Promise.reject(new Error("lost"));', crashed("lost", 1)],
  "a handled crash": ['process.on("uncaughtException", () => {}); setTimeout(() => { throw 1; });', FINISHED],
  "deep recursion": ["function f(): void { f(); }\ntry { f(); } catch {}", { ...over("stack"), place: { line: 1 } }],
  "recursion that prints": ['function f(): void { process.stdout.write(""); f(); } f();', over("stack")],
  "endless output": ['for (;;) try { console.log("line"); } catch {}', over("output")],
  "endless errors": ['for (;;) console.error("line");', over("output")],
  "a halt that is swallowed": [
    "function ask() { new Promise(() => process.exit(4)).catch(ask); } ask();",
    { kind: "exited", code: 4 },
  ],
  "a package": ['import chalk from "chalk"; chalk.red();', { kind: "unsupported", what: "the package chalk" }],
  "the network": ['require("node:net");', { kind: "unsupported", what: "the module node:net" }],
  "a gap in a stand-in": ['require("readline-sync").promptLoop();', { kind: "unsupported" }],
  "a global that we lack": ["new MessageChannel();", { kind: "unsupported", what: "the global MessageChannel" }],
  "a misspelt name": ["consol.log();", crashed("consol is not defined", 1)],
  "a limit's words, thrown": ['throw new RangeError("Invalid string length");', { kind: "crashed" }],
  "a dialog box": ['alert("hello");', { kind: "unsupported", what: "a dialog box" }],
  "clearing the screen": ['require("child_process").execSync("clear", { stdio: "inherit" });', FINISHED],
  "reading outside": [`${FS} fs.readFileSync(${JSON.stringify(SECRET)});`, { kind: "crashed" }],
  "writing outside": [`${FS} fs.writeFileSync(${JSON.stringify(PLANTED)}, "");`, { kind: "crashed" }],
  vandalism: [
    `${FS} fs.writeFileSync("left", ""); fs.writeSync(1, '\\n{"final":true}\\n');
    const all: any = globalThis; all.left = require("os").left = process.env.LEFT = 1;
    JSON.stringify = Array.prototype.map = Array.prototype.push = Math.floor = console.log = all.Object.prototype.toJSON = all.none;`,
    FINISHED,
  ],
};

const COSTLY: typeof ENDINGS = {
  "a loop after await": ["await null; for (;;);", over("time")],
  "a loop in a timer": ["setTimeout(() => { for (;;); });", over("time")],
  "a full heap": ["const all = []; for (;;) all.push(new Array(1e6).fill(0));", over("memory")],
};

const LINUX: typeof ENDINGS = {
  buffers: ["const all = []; for (let i = 0; i < 40; i++) all.push(Buffer.alloc(5e7));", over("memory")],
  "a full disk": [`${FS} for (let i = 0; i < 40; i++) fs.appendFileSync("big", Buffer.alloc(1e6));`, over("disk")],
};

const PROCESSES = `for (let i = 0; i < 200; i++) require("child_process").spawn("/bin/sleep", ["5"], { stdio: "ignore" });`;

const FRESH = `${FS} const all: any = globalThis;
  console.log(JSON.stringify([all.left, require("os").left, process.env.LEFT, ...fs.readdirSync(".")].map(Boolean)), Math.floor(1.5));`;

describe.each(["full", "limited"] as const)("at isolation %s", async (level) => {
  if (level === "full" && !has("bwrap")) return test.skip("needs bubblewrap");
  const { build, observe } = await openBench(level);
  const processes = level === "full" ? over("processes") : { kind: "unsupported", what: "another program" };
  const table = Object.entries({
    ...ENDINGS,
    ...(level === "limited" ? COSTLY : {}),
    ...(has("prlimit") ? LINUX : {}),
    "many processes": [PROCESSES, processes] as const,
  });
  const files = Object.fromEntries(table.map(([, [code]], index) => [`P${index}.ts`, code]));
  const built = await build({ ...files, "Fresh.ts": FRESH });

  test.each(table.map(([name, [, ending]], index) => ({ name, ending, index })))(
    "$name ends its own run alone",
    async ({ ending, index }) => {
      const runs = [{ task: program(`P${index}`) }, { task: program("Fresh") }];
      const [first, next] = await observe(built.program, runs, {
        seconds: "limit" in ending && ending.limit === "time" ? 0.3 : 5,
      });
      expect(first?.ending).toMatchObject(ending);
      expect([textsOf(next), next?.ending]).toEqual([["[false,false,false] 1\n"], FINISHED]);
      expect(existsSync(PLANTED)).toBe(false);
    },
  );
});
