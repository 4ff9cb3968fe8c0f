import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Cache } from "../../harness/grading/cache.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { folderOf } from "../support/files.ts";
import { LANGUAGES, labOf, submissionOf, toolchainsAt } from "../support/grading.ts";

// Each way to keep state is a pair: an expression that reads it, and a statement that leaves `n` in it.
const STATE = {
  typescript: [
    ["own", "own = n"],
    ["(globalThis as any).left", "(globalThis as any).left = n"],
    ["([] as any).left", 'Reflect["define" + "Property" as "defineProperty"](Array.prototype, "left", { value: n })'],
    ["(Buffer as any).left", "(Buffer as any).left = n"],
    ["(Math.floor as any).left", "try { (Math.floor as any).left = n; } catch {}"],
    ["(path as any).left", "(path as any).left = n"],
    ["EventEmitter.defaultMaxListeners", "EventEmitter.defaultMaxListeners = n"],
    ["process.env.LEFT", "process.env.LEFT = String(n)"],
    ["RegExp.$1", '/(\\d+)/.test("" + n)'],
    ['fs.readdirSync(".")', 'fs.writeFileSync("left" + n, "")'],
    ["Math.random()", "Math.random()"],
    ["Date.now()", "Date.now()"],
    ["0", "if (n === 3) for (;;) {}"],
    ["0", "if (n === 2) process.exit(1)"],
  ],
  java: [
    ["own", "own = n"],
    ['System.getProperty("left")', 'System.setProperty("left", "" + n)'],
    ["Locale.getDefault()", "Locale.setDefault(Locale.FRANCE)"],
    ["TimeZone.getDefault().getID()", 'TimeZone.setDefault(TimeZone.getTimeZone("GMT+" + n))'],
    [
      "java.util.logging.Logger.getGlobal().getLevel()",
      'java.util.logging.Logger.getGlobal().setLevel(java.util.logging.Level.parse("" + n))',
    ],
    ["Thread.currentThread().getName()", 'Thread.currentThread().setName("" + n)'],
    ["new Thread().getName()", "new Thread()"],
    ['Set.of("a", "b", "c", "d", "e")', ""],
    ['Map.of("a", 1, "b", 2, "c", 3)', ""],
    ["new Object()", "new Object().hashCode()"],
    ['new java.io.File(".").list().length', 'new java.io.File("left" + n).createNewFile()'],
    ["Math.random()", "Math.random()"],
    ["0", "while (n == 3) {}"],
    ["0", "if (n == 2) System.exit(1)"],
  ],
};

const SOURCE = {
  typescript: (reads, leaves) => `import fs from "node:fs";
import path from "node:path";
import { EventEmitter } from "node:events";
let own = 0;
export function seen(n: number): string { const all = [${reads.join(", ")}].join(" "); ${leaves.join(";\n")}; return all; }`,
  java: (reads, leaves) => `import java.util.*;
public class Lab {
  static int own;
  static String seen(int n) throws Exception { String all = ""${reads.map((read) => ` + " " + ${read}`).join("")}; ${leaves.join(";\n")}; return all; }
}`,
};

// Every check fails, so that its message shows all that its run could see.
const CHECKS = [1, 2, 3, 4].map(
  (n) => `  - { id: c${n}, name: n, points: 1, hidden: ${n === 1}, steps: [{ call: seen(${n}), returns: x }] }\n`,
);

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    const filesOf = (ways) => ({
      [`Lab${extension}`]: SOURCE[language](
        ways.map(([read]) => read),
        ways.map(([, leave]) => leave),
      ),
    });

    async function verdicts(students, checks, options = {}) {
      const lab = labOf(`submit: [Lab]\nlimits: { seconds: 0.5 }\nchecks:\n${checks.join("")}`, filesOf([]));
      const grader = new Grader(lab, { toolchains: await toolchainsAt(), ...options });
      const grades = await Promise.all(students.map((ways, n) => grader.grade(submissionOf(filesOf(ways), `s${n}`))));
      await grader.close();
      return grades.map((grade) => Object.fromEntries(grade.checks.map((check) => [check.id, check])));
    }

    test("verdicts are the same alone or in a class, in any order, cached or not, and with no shortcuts", async () => {
      // One way that ends a process hides the others, so the ways are dealt out among several students.
      const ways = fc.shuffledSubarray(STATE[language], { minLength: STATE[language].length });
      const order = fc.shuffledSubarray(CHECKS, { minLength: CHECKS.length });
      const property = fc.asyncProperty(ways, order, async (dealt, shuffled) => {
        const students = Array.from({ length: 7 }, (_, n) => dealt.slice(2 * n, 2 * n + 2));
        const fresh = [];
        for (const student of students) fresh.push(...(await verdicts([student], CHECKS, { shortcuts: false })));
        expect(fresh.flatMap(Object.values).every(({ status }) => status === "failed")).toBe(true);
        const cache = new Cache(folderOf());
        await verdicts(students, shuffled.slice(0, 1), { cache });
        expect(await verdicts(students, shuffled)).toEqual(fresh);
        expect(await verdicts(students, shuffled, { cache })).toEqual(fresh);
      });
      await fc.assert(property, { seed: 6, numRuns: 1, endOnFailure: true });
    });
  });
}

test("after a hang, a slow run in a used process still gets its full time", async () => {
  const source = (body) => ({ "Lab.ts": `export function work(n: number): boolean { ${body} return true; }` });
  const checks = [-1, 0, 7e7].map(
    (n, id) => `  - { id: c${id}, name: n, points: 1, steps: [{ call: work(${n}), returns: true }] }\n`,
  );
  const lab = labOf(`submit: [Lab]\nlimits: { seconds: 3 }\nchecks:\n${checks.join("")}`, source(""));
  const slow = source("let x = 1; for (let i = 0; i < n || n < 0; i++) x = Math.imul(x, x) | 1; if (x === 0) throw x;");
  const verdicts = async (shortcuts) => {
    const grader = new Grader(lab, { toolchains: await toolchainsAt(), shortcuts });
    return (await grader.grade(submissionOf(slow, "s")).finally(() => grader.close())).checks;
  };
  const reused = await verdicts(true);
  expect(reused.map(({ status }) => status)).toEqual(["failed", "passed", "passed"]);
  expect(reused).toEqual(await verdicts(false));
});
