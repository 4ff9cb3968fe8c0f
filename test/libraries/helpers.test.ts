import path from "node:path";
import AdmZip from "adm-zip";
import { describe, expect, test } from "vitest";
import { textOf, writeFiles } from "../../harness/authoring/files.ts";
import { autograderOf } from "../../harness/authoring/gradescope.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, LANGUAGES, labOf, toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";
import { calling, checksOf, lostIn } from "./support.ts";

const SOURCES = {
  java: {
    Till: "public class Till { public static int twice(int n) { return 2 * n; } }",
    Shop: `import java.util.*; public class Shop {
      public static int sum(int n) { List<Integer> all = new ArrayList<>(); for (int i = 1; i <= n; i++) all.add(Till.twice(i)); return Adder.add(all); }
      public static int one() { return 1; }
      public static void refuse() { throw new Closed(); }
      public static class Closed extends RuntimeException {}
      public static void main(String[] args) { System.out.println(sum(2)); } }`,
    Adder:
      "class Adder { static int add(java.util.List<Integer> all) { return all.stream().mapToInt(n -> n).sum(); } }",
    Secret: `public class Secret { public static int twice(int n) { return n + n; }
      public static int gap() { int secretWorkload = 9; return Till.twice(secretWorkload) - twice(secretWorkload); } }`,
    namesakes: {
      "src/shop/Till.java":
        "package shop; public class Till { public static int twice(int n) { return Shop.one() * n; } }",
      "src/shop/Shop.java":
        "package shop; class Shop { static int one() { List list = new List(); return 2; } }\nclass List {}",
    },
    dependent: "public class Till { public static int twice(int n) { return 2 * n * Shop.one(); } }",
    renamed: "public class Till { public static int doubled(int n) { return 2 * n; } }",
    broken: "public class Shop { int x = ; ",
  },
  typescript: {
    Till: "export const twice = (n: number): number => 2 * n;",
    Shop: `import { twice } from "./Till"; import { add } from "./Adder.js";
      export class Closed extends Error {}
      export class Shop {
        static sum(n: number): number { return add(Array.from({ length: n }, (_, i) => twice(i + 1))); }
        static refuse(): void { throw new Closed(); } }
      export const one = (): number => 1;
      console.log(Shop.sum(2));`,
    Adder: "export const add = (all: number[]): number => all.reduce((a, b) => a + b);",
    Secret: `import * as till from "./Till"; export const twice = (n: number): number => n + n;
      export class Secret { static gap(): number { const secretWorkload = 9; return till.twice(secretWorkload) - twice(secretWorkload); } }`,
    namesakes: {
      "src/shop/Till.ts": 'import { one } from "./Shop"; export const twice = (n: number): number => one() * n;',
      "src/shop/Shop.ts": "export class Shop {}\nexport const one = (): number => 2;",
    },
    dependent: 'import { one } from "./Shop"; export const twice = (n: number): number => 2 * n * one();',
    renamed: "export const doubled = (n: number): number => 2 * n;",
    broken: "export class Shop { x = ; ",
  },
};
const CHECKS = {
  compiles: { compiles: true },
  sum: calling("Shop.sum(3)", 12),
  plain: calling("one()", 1),
  throws: { steps: [{ call: "Shop.refuse()", throws: "Closed" }] },
  program: { run: "Shop", prints: "6" },
  twice: calling("twice(4)", 8),
  loops: { structure: { file: "Till", bans: ["loops"] } },
  gap: calling("Secret.gap()", 0, { hidden: true }),
  "twice-hidden": calling("twice(5)", 10, { hidden: true }),
};

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(`helpers in ${language}`, () => {
    const { Till, Shop, Adder, Secret, namesakes, dependent, renamed, broken } = SOURCES[language];
    const named = (files) => Object.fromEntries(Object.entries(files).map(([name, text]) => [name + extension, text]));
    const labWith = (helpers = "Shop, Adder, Secret", changes = {}) =>
      labOf(
        `submit: [Till]\nhelpers: [${helpers}]\n${checksOf(CHECKS)}`,
        named({ Till, Shop, Adder, Secret, ...changes }),
      );
    const lostBy = async (files, lab = labWith()) => lostIn(await gradeOf(lab, files));

    test("serve steps and programs, and the student's code keeps its own file of the same name", async () => {
      const files = Object.entries(namesakes).map(([name, text]) => [path.basename(name), text]);
      expect(await lostBy(Object.fromEntries(files))).toEqual({});
    });

    test("are not affected by a student's broken file of the same name", async () => {
      expect(await lostBy(named({ Till, Shop: broken }))).toEqual({});
    });

    test("can't be used by the student's code", async () => {
      const lost = await lostBy(named({ Till: dependent }));
      expect(lost.compiles).toMatch(/^failed/);
      expect(lost.twice).toMatch(/^blocked/);
    });

    test("never stand in for a function that the student lacks, or count as the student's errors", async () => {
      const lost = await lostBy(named({ Till: renamed }));
      expect(lost.compiles).toBeUndefined();
      for (const id of ["sum", "twice", "gap", "twice-hidden"]) expect(lost[id], id).toMatch(/^(failed|blocked)/);
    });

    test("that don't compile are the lab's fault", async () => {
      const lost = await lostBy(named({ Till }), labWith(undefined, { Secret: Secret.replace("= 9", "= ") }));
      expect(lost).toEqual({ gap: expect.stringMatching(/^error: .*helper doesn't compile.*Secret\.\w+:2/) });
    });

    test("are in a handout only if a public check uses them, and never in src", async () => {
      const lab = labWith();
      const files = await handoutOf(lab, lab.variants[0], await toolchainsAt());
      const texts = Object.entries(files).filter(([name]) => !name.endsWith(".tgz"));
      expect(texts.map(([name, text]) => name + textOf(text)).join()).not.toMatch(/Secret|secretWorkload/);
      expect(Object.keys(files).filter((name) => /Shop|Adder/.test(name))).toEqual(
        ["Shop", "Adder"].map((name) => `.labgrade/provided/${language}/${name}${extension}`),
      );
      const out = folderOf();
      writeFiles(out, files);
      expect(await lostBy(named({ Till }), loadLab(path.join(out, ".labgrade/lab.yaml")))).toEqual({});
    });

    test("are all in the Gradescope zip, which gives the same verdicts", async () => {
      const out = folderOf();
      new AdmZip(await autograderOf(labWith(), 10, await toolchainsAt())).extractAllTo(out);
      const copy = loadLab(path.join(out, "lab", language, "lab.yaml"));
      const lost = await lostBy(named({ Till: Till.replace("2 * n", "Math.min(2 * n, 10)") }), copy);
      expect(lost).toEqual({ gap: expect.stringMatching(/^failed: .*-8/) });
    });

    test("are refused where they are listed wrongly", () => {
      expect(() => labWith("Shop, Secret")).toThrow(/lab\.yaml:5.*Shop\.\w+ uses Adder/);
      expect(() => labWith("Till")).toThrow(/Till is also under "submit"/);
      expect(() => labWith("Shopp")).toThrow(/no Shopp/);
    });
  });
}

test("a helper finds a class whether or not it is the default export", async () => {
  const lab = labOf(`submit: [A, B]\nhelpers: [Sum]\n${checksOf({ sum: calling("sum()", 3) })}`, {
    "A.ts": "export class A { n = 1; }",
    "B.ts": "export default class B { n = 2; }",
    "tests/Sum.ts": 'import { A } from "../A"; import B from "../B"; export const sum = () => new A().n + new B().n;',
  });
  const files = { "A.ts": "export default class A { n = 1; }", "B.ts": "export class B { n = 2; }" };
  expect(lostIn(await gradeOf(lab, files))).toEqual({});
});

describe.runIf(has("javac"))("a helper of a reference in packages", () => {
  const stack = "public class Stack { public static int base() { return 1; } public int size() { return 2; } }";
  const lab = labOf(`submit: [Stack]\nhelpers: [Sum]\n${checksOf({ sum: calling("Sum.of()", 5) })}`, {
    "src/lab/model/Stack.java": `package lab.model; ${stack}`,
    "test/lab/Sum.java": `package lab; import java.util.*; import lab.model.Stack; import static lab.model.Stack.base;
      public class Sum { public static int of() { return base() + new Stack().size() + new lab.model.Stack().size(); } }`,
  });

  test.each(["", "package lab.model;", "package mine;"])("finds the student's class after '%s'", async (line) => {
    expect(lostIn(await gradeOf(lab, { "Stack.java": `${line} ${stack}` }))).toEqual({});
  });
});
