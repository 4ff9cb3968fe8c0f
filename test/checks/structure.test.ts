import { beforeAll, describe, expect, test } from "vitest";
import { Grader } from "../../harness/grading/grader.ts";
import { gradeOf, LANGUAGES, labOf, toolchainsAt } from "../support/grading.ts";

const JAVA = `import java.util.*; import java.util.function.*;
  interface Source { double next(); }
  class Fixed implements Source { public double next() { return 0.5; } }
  class Wild implements Source { public double next() { return Math.random(); } }
  class Logged implements Source { private final Source inner = new Fixed(); public double next() { return inner.next(); } }
  class Doubled extends Fixed { public double next() { return 2 * super.next(); } }
  abstract class Chain { abstract int size(); }
  class Link extends Chain { Chain rest; int size() { return 1 + rest.size(); } }
  class Longest implements Comparator<String> { public int compare(String a, String b) { while (true) {} } }
  class Stack { void push() {} }
  public class Main {
    static final Main ONE = new Main();
    static final Supplier<Double> DRAW = () -> Math.random();
    double fixed() { Source s = new Fixed(); return s.next(); }
    double any(Source s) { return s.next(); }
    double lambda() { return DRAW.get(); }
    Source subclass() { return new Doubled(); }
    int chain(Chain c) { return c.size(); }
    void sorts(int[] a) { Arrays.sort(a); System.out.println(Math.PI); }
    void callback(List<String> a) { a.sort(new Longest()); }
    void each(int[] a) { for (int x : a) {} }
    void own() { new Stack().push(); new StringBuilder(); new Main(); }
    void over() { over(1); } void over(int n) {}
  }`;
const TYPESCRIPT = `import { readFile } from "node:fs/promises";
  interface Source { next(): number }
  class Fixed implements Source { next() { return 0.5; } }
  class Wild implements Source { next() { return Math.random(); } }
  class Logged implements Source { private inner: Source = new Fixed(); next() { return this.inner.next(); } }
  class Doubled extends Fixed { next() { return 2 * super.next(); } }
  abstract class Chain { abstract size(): number; }
  class Link extends Chain { rest!: Chain; size(): number { return 1 + this.rest.size(); } }
  class Map { set() {} }
  const draws = [() => Math.random()];
  export class Main {
    static readonly ONE = new Main();
    fixed() { const s: Source = new Fixed(); return s.next(); }
    any(s: Source) { return s.next(); }
    lambda() { return draws[0](); }
    subclass() { return new Doubled(); }
    chain(c: Chain) { return c.size(); }
    sorts(a: number[]) { a.sort(); process.stdout.write(String(Math.PI)); readFile("a"); }
    each(a: number[]) { for (const x of a); }
    own() { new Map().set(); new Main(); }
  }`;

/** A method of `Main` or a class's method, its rule, and the status. */
const BOTH = [
  ["fixed", "bans: Math.random", "passed"],
  ["any", "bans: Math.random", "failed"],
  ["lambda", "bans: Math.random", "failed"],
  ["fixed", "calls: Fixed.next", "passed"],
  ["subclass", "creates: Fixed", "passed"],
  ["subclass", "creates: Wild", "failed"],
  ["Link.size", "recursive: true", "passed"],
  ["Logged.next", "recursive: true", "failed"],
  ["Doubled.next", "bans: recursion", "passed"],
  ["chain", "bans: recursion", "failed"],
  ["own", "bans: [recursion, loops]", "passed"],
  ["each", "bans: for", "failed"],
  ["each", "bans: while", "passed"],
  ["sorts", "bans: Math.PI", "failed"],
  ["fixed", "bans: [crypto, java.util]", "passed"],
  ["fixed", "bans: Math.randm", "review"],
  ["any", "bans: [Math.randm, Math.random]", "failed"],
  ["fixed", "creates: Fixd", "review"],
];
const ROWS = {
  java: [
    ...BOTH,
    ...["java.util.Arrays.sort", "Arrays", "java.util", "java", "System.out.println"].map((name) => [
      "sorts",
      `bans: ${name}`,
      "failed",
    ]),
    ["sorts", "bans: [java.util.stream, Collections.sort, SecureRandom]", "passed"],
    ["callback", "bans: while", "failed"],
    ["own", "bans: [Stack, java.util, java.io]", "passed"],
    ["over", "bans: recursion", "passed"],
  ],
  typescript: [
    ...BOTH,
    ...["Array.prototype.sort", "node:fs", "fs/promises", "fs.readFile", "process.stdout.write"].map((name) => [
      "sorts",
      `bans: "${name}"`,
      "failed",
    ]),
    ["sorts", "bans: [Array.reverse, node:path, EventEmitter, setTimeout]", "passed"],
    ["own", "bans: Map", "passed"],
  ],
};

describe.each(LANGUAGES.filter(() => !LANGUAGES.some(({ skip }) => skip)))("$language", ({ language, extension }) => {
  const rows = ROWS[language];
  const checks = rows.map(([subject, rule], index) => {
    const [method, owner = "Main"] = subject.split(".").reverse();
    return `  - { id: c${index}, name: n, points: 1, structure: { class: ${owner}, method: ${method}, ${rule} } }`;
  });
  // The student's classes that share a library's name are not in the reference.
  const lab = labOf(`submit: [Main]\nchecks:\n${checks.join("\n")}`, {
    "Main.java": JAVA.replaceAll("Stack", "Pile"),
    "Main.ts": TYPESCRIPT.replaceAll("Map", "Table"),
  });
  let grade;
  beforeAll(async () => {
    grade = await gradeOf(lab, { [`Main${extension}`]: language === "java" ? JAVA : TYPESCRIPT });
  });

  test.each(rows.map((row, index) => [...row, index]))("%s with %s is %s", (_, __, status, index) => {
    expect(grade.checks[index].status, grade.checks[index].message).toBe(status);
  });

  test("a name that means nothing in either language is a problem of the lab", async () => {
    const grader = new Grader(lab, { toolchains: await toolchainsAt() });
    const variant = lab.variants.find((one) => one.language === language);
    const problems = await grader.problemsOf(variant).finally(() => grader.close());
    expect(problems.map((problem) => /"(.*)" means nothing/.exec(problem)?.[1])).toEqual([
      "Math.randm",
      "Math.randm",
      "Fixd",
    ]);
  });
});
