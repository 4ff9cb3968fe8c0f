import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readFiles } from "../../harness/authoring/files.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, idsWith } from "../support/grading.ts";
import { has } from "../support/tools.ts";

async function imported(files) {
  const [project, course] = [path.join(folderOf(files), "Price List"), folderOf()];
  const before = readFiles(project);
  const { all, exitCode } = await labgrade(["init", course, "--from", project]);
  expect(exitCode, all).toBe(0);
  expect(readFiles(project)).toEqual(before);
  const file = path.join(course, "specs/price-list.yaml");
  return { said: all, spec: parse(readFileSync(file, "utf8")), lab: loadLab(file) };
}

const PRICES = "package shop;\npublic class Prices { public static int total(int n) { return 3 * n; } }";

test.runIf(has("javac"))("a Maven project becomes a lab, with Gradescope's points", async () => {
  const { said, spec, lab } = await imported({
    "Price List/pom.xml": `<project><properties><v>3.14.0</v></properties><dependencies>
      <dependency><groupId>org.assertj</groupId><artifactId>assertj-core</artifactId><version>\${v}</version></dependency>
      <dependency><groupId>junit</groupId><artifactId>junit</artifactId></dependency></dependencies></project>`,
    "Price List/target/Stale.java": "not Java",
    "Price List/counts.txt": "4",
    "Price List/src/main/java/shop/Prices.java": PRICES,
    "Price List/src/main/java/shop/Demo.java": "package shop;\nclass Demo {}",
    "Price List/src/test/java/shop/Counts.java": `package shop;
      class Counts { static int read() throws Exception { return new java.util.Scanner(new java.io.File("counts.txt")).nextInt(); } }`,
    "Price List/src/test/resources/prices/two.txt": "6",
    "Price List/src/test/java/shop/TwoTest.java": `package shop;
      public class TwoTest { @org.junit.Test public void testTwo() throws Exception {
        assert getClass().getResourceAsStream("/prices/" + PricesTest.TWO + ".txt").read() == '0' + Prices.total(2); } }`,
    "Price List/src/test/java/shop/PricesTest.java": `package shop;
      import static org.assertj.core.api.Assertions.assertThat;
      import com.gradescope.jh61b.grader.GradedTest;
      import org.junit.*;
      public class PricesTest {
        static final String TWO = "two";
        @Test @GradedTest(name = "Nothing is free", max_score = 2.5) public void testNone() { assertThat(Prices.total(0)).isZero(); }
        @Test public void testFromFile() throws Exception { assertThat(Prices.total(Counts.read())).isEqualTo(12); }
        @Test public void testWrong() { assertThat(Prices.total(1)).isEqualTo(4); }
        @Test @Ignore public void testLater() {}
      }`,
  });
  expect(spec).toMatchObject({ submit: ["Prices"], helpers: ["Counts"], data: "price-list/data" });
  expect(Object.fromEntries(spec.checks.map(({ id, points }) => [id, points]))).toEqual({
    "test-none": 2.5,
    "test-from-file": 1,
    "test-two": 1,
  });
  for (const guess of ["Demo.java", "testWrong", "skip 1 test", "assertj-core", "@GradedTest"])
    expect(said).toContain(guess);
  const grade = await gradeOf(lab, { "Prices.java": PRICES.replace("3 * n", "4 * n") });
  expect([grade.score, idsWith(grade, "failed")]).toEqual([2.5, ["test-from-file", "test-two"]]);
});

test("an npm project becomes a lab, with its packages, and no script of it runs", async () => {
  const prices = 'import { rate } from "rates";\nexport const total = (n: number): number => rate * n;';
  const { spec, lab } = await imported({
    "Price List/package.json": JSON.stringify({ scripts: { pretest: "touch ran", prepare: "touch ran" } }),
    "Price List/vitest.config.ts": 'require("fs").writeFileSync("ran", "");',
    "Price List/README.md": "# Prices",
    "Price List/node_modules/rates/package.json": '{ "name": "rates", "main": "index.js" }',
    "Price List/node_modules/rates/index.js": "exports.rate = 3;",
    "Price List/node_modules/rates/index.d.ts": "export const rate: number;",
    "Price List/src/prices.ts": prices,
    "Price List/test/prices.test.ts": `import { total } from "../src/prices";
      describe("small", () => { it("adds: up", () => expect(total(1)).toBe(3)); });
      describe("large", () => { it("adds: up", () => expect(total(10)).toBe(30)); });
      test("007", () => expect(total(0)).toBe(0));`,
  });
  expect(spec).toMatchObject({ submit: ["prices"], libraries: ["rates"], instructions: "price-list/README.md" });
  const grade = await gradeOf(lab, { "prices.ts": prices.replace("rate * n", "Math.min(rate * n, 9)") });
  expect(grade.checks.map(({ id, points }) => [id, points])).toEqual([
    // Two tests have this title. Each is worth a point, and one of them passes.
    ["adds-up", 1],
    ["007", 1],
  ]);
});

test("a project without tests, or a course inside the project, is refused", async () => {
  const project = folderOf({ "Main.java": "class Main {}" });
  const course = path.join(project, "course");
  const inside = await labgrade(["init", course, "--from", project]);
  expect([inside.exitCode, inside.stderr, existsSync(course)]).toEqual([2, expect.stringContaining("inside"), false]);
  const untested = await labgrade(["init", folderOf(), "--from", project]);
  expect([untested.exitCode, untested.stderr]).toEqual([2, expect.stringContaining("no JUnit, vitest or Jest tests")]);
});
