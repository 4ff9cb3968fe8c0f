import path from "node:path";
import { describe, expect, test } from "vitest";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { idsWith, toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";

const SPEC = `formatVersion: 1
lab: sums
reference: reference
submit: [Sums]
checks:
  - { id: add, name: n, points: 1, steps: [{ call: "add(1, 2)", returns: 3 }] }
  - { id: no-chance, name: n, points: 1, structure: { bans: Math.random } }
  - { id: compiles, name: n, points: 1, compiles: true }
`;

const java = (body, head = "") => `${head}\npublic class Sums { static int add(int a, int b) { return ${body}; } }`;
const ts = (body, head = "") => `${head}\nexport function add(a: number, b: number): number { return ${body}; }`;
const plus = (name, body) => `package ${name}; public class Plus { public static int of(int n) { return ${body}; } }`;
const LONG_SUM = `a + b${" + 0".repeat(3000)}`;

const lab = loadLab(
  path.join(
    folderOf({
      "lab.yaml": SPEC,
      "reference/java/src/main/java/maths/Sums.java": java("a + b", "package maths;"),
      "reference/typescript/src/maths/Sums.ts": ts("a + b"),
    }),
    "lab.yaml",
  ),
);

async function grade(files) {
  const grader = new Grader(lab, { toolchains: await toolchainsAt() });
  const submission = { ...(await readSubmission(folderOf(files))), id: "student" };
  return grader.grade(submission).finally(() => grader.close());
}

function gradesAs(rows) {
  test.for(rows)("%s", async ([, files, lost, says = ""]) => {
    const result = await grade(files);
    expect(idsWith(result, "failed", "blocked", "review", "error"), JSON.stringify(result.checks)).toEqual(lost);
    expect(JSON.stringify(result)).toContain(says);
    expect(JSON.stringify(result)).not.toContain("has no method");
  });
}

describe.skipIf(!has("javac"))("java", () => {
  gradesAs([
    [
      "another lab's broken files and test support are left out, with a note",
      {
        "lab2/Sums.java": java("a + b"),
        "lab1/Hello.java": "class Hello { double x = Math.random() }",
        "lab2/test/Fixtures.java": "import org.junit.Assert; class Fixtures { Assert a; }",
      },
      [],
      "lab1/Hello.java",
    ],
    [
      "two classes of one name are each their package's",
      {
        "src/app/Sums.java": java("Plus.of(a) + minus.Plus.of(-b)", "package app; import same.Plus;"),
        "src/same/Plus.java": plus("same", "n"),
        "src/minus/Plus.java": plus("minus", "-n"),
      },
      [],
    ],
    [
      "a file that is used is graded too",
      { "Sums.java": java("same.Plus.of(a) + b"), "same/Plus.java": plus("same", "n + (int) Math.random()") },
      ["no-chance"],
    ],
    [
      "an editor's annotation costs nothing",
      {
        "Sums.java": `import org.jetbrains.annotations.NotNull;
          public class Sums { static @NotNull Integer add(@NotNull Integer a, int b) { return a + b; } }`,
      },
      [],
    ],
    [
      "a missing library is named",
      { "Sums.java": java("IntMath.checkedAdd(a, b)", "import com.google.common.math.IntMath;") },
      ["add", "compiles"],
      "com.google.common.math",
    ],
    [
      "a right method is graded beside 150 errors",
      {
        "Sums.java": `public class Sums {
          ${Array.from({ length: 150 }, (_, n) => `static int f${n}() { return ""; }`).join("\n")}
          static int add(int a, int b) { return a + b; } }`,
      },
      ["compiles"],
    ],
    ["a sum of 3,000 terms", { "Sums.java": java(LONG_SUM) }, []],
    [
      "a class's superclass is the one that it declares",
      { "Sums.java": java("Sums.class.getSuperclass() == Object.class ? a + b : 0") },
      [],
    ],
  ]);
});

describe("typescript", () => {
  gradesAs([
    [
      "another lab's broken files and test folders are left out, with a note",
      {
        "lab2/Sums.ts": ts("a + b"),
        "lab1/hello.ts": "const x: string = Math.random(",
        "lab2/__tests__/Sums.ts": 'import { add } from "../Sums"; test("adds", () => expect(add(1, 2)).toBe(3));',
      },
      [],
      "lab1/hello.ts",
    ],
    [
      "an import means the file that it points to",
      {
        "src/Sums.ts": ts(
          "same(a) + minus(-b)",
          'import { of as same } from "./same/plus";\nimport { of as minus } from "./minus/plus.js";',
        ),
        "src/same/plus.ts": "export const of = (n: number): number => n;",
        "src/minus/plus.ts": "export const of = (n: number): number => -n;",
      },
      [],
    ],
    [
      "an import that points to nothing is matched by its name",
      {
        "Sums.ts": ts("of(a) + b", 'import { of } from "../lib/plus";'),
        "plus.ts": "export const of = (n: number): number => n + Math.floor(Math.random());",
      },
      ["no-chance"],
    ],
    ["a sum of 3,000 terms", { "Sums.ts": ts(LONG_SUM) }, []],
  ]);

  test("plain JavaScript is run, and a person says whether it counts as compiling", async () => {
    const result = await grade({ "Sums.js": "module.exports = { add: (a, b) => a + b };" });
    expect(result.checks.map(({ status }) => status)).toEqual(["passed", "passed", "review"]);
  });
});
