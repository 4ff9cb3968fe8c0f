import path from "node:path";
import { describe, expect, test } from "vitest";
import { textOf, writeFiles } from "../../harness/authoring/files.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, LANGUAGES, labOf, toolchainsAt } from "../support/grading.ts";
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

    test("are refused where they are listed wrongly", () => {
      expect(() => labWith("Shop, Secret")).toThrow(/lab\.yaml:5.*Shop\.\w+ uses Adder/);
      expect(() => labWith("Till")).toThrow(/Till is also under "submit"/);
      expect(() => labWith("Shopp")).toThrow(/no Shopp/);
    });
  });
}
