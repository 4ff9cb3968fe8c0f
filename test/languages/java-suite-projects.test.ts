import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { textOf } from "../../harness/authoring/files.ts";
import { frozenSupportOf } from "../../harness/authoring/frozen-support.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { debianPlace, findJunit, mavenPlace } from "../../harness/languages/java/junit.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, labOf, toolchainsAt } from "../support/grading.ts";
import { hasJars } from "../support/tools.ts";

const BANK = `package course.bank;
public class Bank {
  int held;
  void put(int more) { held += more; }
  String state() { return "open"; }
  void audit() {}
  void close() {}
}`;
const LABEL = `package course.text;
public class Label {
  public static String shout(String word) { return word.toUpperCase(); }
  static int width() { return 4; }
}`;
const FILES = {
  "reference/java/Bank.java": BANK,
  "reference/java/Label.java": LABEL,
  "reference/java/Words.java": `package course.support;
    public class Words { public static final String LOUD = "A"; static String[] all() { return new String[] { "a" }; } }`,
  "OrderedTest.java": readFileSync(new URL("../fixtures/junit/OrderedTest.java", import.meta.url), "utf8"),
  "LabelTest.java": `package course.text;
    public class LabelTest { @org.junit.Test public void width() { org.junit.Assert.assertEquals(4, Label.width()); } }`,
  "data/src/test/resources/cases/one.txt": "5",
  "data/src/test/resources/course/bank/near.txt": "7",
};
const TITLES = ["opens", "audits", "closes", "remembers", "shouts", "readsResources"];

describe.skipIf(!hasJars("junit4", "junit-platform-launcher"))("a project's suites", () => {
  let lab;
  beforeAll(() => {
    const checks = [
      ...TITLES.map((title) => ({ id: title.toLowerCase(), suite: "OrderedTest.java", tests: [title] })),
      { id: "width", suite: "LabelTest.java" },
    ].map((check) => ({ name: "n", points: 1, ...check }));
    const heading = { formatVersion: 1, lab: "lab", reference: "reference", data: "data" };
    const spec = { ...heading, submit: ["Bank", "Label"], helpers: ["Words"], checks };
    lab = loadLab(path.join(folderOf({ ...FILES, "lab.yaml": JSON.stringify(spec) }), "lab.yaml"));
  });
  const lostBy = async (files: Record<string, string>) => {
    const lost = (await gradeOf(lab, files)).checks.filter(({ status }) => status !== "passed");
    return Object.fromEntries(lost.map(({ id, status, message }) => [id, `${status}: ${message}`]));
  };

  test("keep their packages, and a test's state outlives earlier ones that fail, exit or don't compile", async () => {
    const bank = BANK.replace('"open"', '"shut"')
      .replace("void audit() {}", "")
      .replace("close() {", "close() { System.exit(0);");
    expect(await lostBy({ "Bank.java": bank, "Label.java": LABEL })).toEqual({
      opens: expect.stringMatching(/^failed: .*expected: <open> but was: <shut>/),
      audits: expect.stringMatching(/^blocked: /),
      closes: expect.stringMatching(/^failed: .*exit/),
    });
  }, 240_000);

  test("follow a student into another package, and name the earlier test that failed", async () => {
    const moved = (text: string) => text.replace(/package .*;/, "package mine;");
    const bank = moved(BANK).replace("held += more", "held = 1 / held");
    expect(await lostBy({ "Bank.java": bank, "Label.java": moved(LABEL) })).toEqual({
      opens: expect.stringContaining("Bank.java"),
      remembers: expect.stringContaining('runs after "opens", which failed'),
    });
  }, 120_000);

  test("go in a handout, whose editor settings have JUnit, the tests and their resources", async () => {
    const files = await handoutOf(lab, lab.variants[0], await toolchainsAt());
    const entries = [...textOf(files[".classpath"]).matchAll(/kind="(?:lib|src)" path="(.*?)"/g)].map(([, at]) => at);
    const isThere = (entry: string) => Object.keys(files).some((name) => `${name}/`.startsWith(`${entry}/`));
    expect(entries).toEqual(
      expect.arrayContaining(["test", "src/test/resources", expect.stringMatching(/^lib\/junit/)]),
    );
    expect(entries.filter((entry) => !isThere(entry))).toEqual([]);
    expect(textOf(files["test/course/text/LabelTest.java"])).toBe(FILES["LabelTest.java"]);
    expect(Object.keys(files)).toContain("test/course/support/Words.java");
  }, 120_000);

  test("are not needed for a copy to carry JUnit, if students write tests", () => {
    const check = "{ id: own, name: n, points: 1, studentTests: OwnTest }";
    const reference = { "Bank.java": BANK, "OwnTest.java": "class OwnTest {}" };
    const [variant] = labOf(`submit: [Bank, OwnTest]\nchecks: [${check}]`, reference).variants;
    expect(frozenSupportOf(variant, variant.checks).libraries?.listed.join()).toContain("lib/junit");
    expect(frozenSupportOf(variant, []).libraries).toBeUndefined();
  });

  test("find JUnit among the libraries, or in Maven's repository", () => {
    const debian = findJunit(undefined, [debianPlace("/usr/share/java")]);
    expect(findJunit(debian, []).files).toEqual(debian.files);
    const inRepository = debian.files.flatMap(({ name, path: jar }) => {
      const [, artifact, version] = /^(.*)-([\d.]+)\.jar$/.exec(name) ?? [];
      const group = artifact === "opentest4j" ? artifact : /^junit-\w+/.exec(name)?.[0].replace("-", "/");
      return group ? [[`org/${group}/${artifact}/${version}/${name}`, readFileSync(jar)]] : [];
    });
    const maven = findJunit(undefined, [mavenPlace(folderOf(Object.fromEntries(inRepository)))]);
    expect(maven).toMatchObject({ version: debian.version, runsJunit4: false });
  });
});

test("without JUnit, the work is not graded, and the message says how to install it", () => {
  expect(() => findJunit(undefined, [debianPlace(folderOf()), mavenPlace(folderOf())])).toThrow(
    /^Not graded, .* Install it: (sudo apt-get install|mvn dependency:get) /,
  );
});
