import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import yauzl from "yauzl";
import yazl from "yazl";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { keyOf } from "../../harness/grading/cache.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { findCheckstyle } from "../../harness/languages/java/checkstyle.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";

const xml = (modules: string) => `<?xml version="1.0" encoding="UTF-16"?>
<!DOCTYPE module PUBLIC "-//Puppy Crawl//DTD Check Configuration 1.3//EN" "http://www.puppycrawl.com/dtds/configuration_1_3.dtd">
<module name="Checker">${modules}</module>`;
const module = (name: string, properties: Record<string, string> = {}) =>
  `<module name="${name}">${Object.entries(properties)
    .map(([key, value]) => `<property name="${key}" value='${value}'/>`)
    .join("")}</module>`;
const walker = (...modules: string[]) => `<module name="TreeWalker">${modules.join("")}</module>`;
const suppressing = (rule: string) => `<?xml version="1.0"?>
<!DOCTYPE suppressions PUBLIC "-//Puppy Crawl//DTD Suppressions 1.1//EN" "http://www.puppycrawl.com/dtds/suppressions_1_1.dtd">
<suppressions><suppress checks="${rule}" files="lab1.Main"/></suppressions>`;
const CONFIG_LOC = ["$", "{config_loc}"].join("");

function specOf(keys: string, files: Record<string, string | Uint8Array>) {
  const check = `{ id: style, name: Style, points: 1, ${keys} }`;
  const spec = `formatVersion: 1\nlab: lab\nreference: reference\nsubmit: [Main]\nchecks: [${check}]`;
  return path.join(folderOf({ "lab.yaml": spec, ...files }), "lab.yaml");
}

/** For each student in turn, the lines and rules of the findings, or else the message of a check that wasn't judged. */
async function audit(spec: string, ...students: Record<string, string>[]) {
  const grader = new Grader(loadLab(spec), { toolchains: await toolchainsAt() });
  const results = [];
  for (const student of students) {
    const files = Object.entries(student).map(([file, text]) => ({ name: path.basename(file), path: file, text }));
    const [{ status, message, evidence }] = (await grader.grade({ id: "s", files, otherPaths: [], repairs: [] }))
      .checks;
    const found = (evidence?.findings ?? []).map(({ line, rule }) => `${line} ${rule}`).join();
    results.push(status === "passed" || status === "failed" ? found : `${status}: ${message}`);
  }
  await grader.close();
  return results;
}

async function handedOut(spec: string) {
  const lab = loadLab(spec);
  return folderOf(await handoutOf(lab, lab.variants[0], await toolchainsAt()));
}

describe.runIf(has("javac") && has("checkstyle"))("Checkstyle", () => {
  const PLAIN = "package lab1;\nclass Main {}";
  const lab = (modules: string, files = {}, keys = "") =>
    specOf(`style: config/rules.xml${keys}`, {
      "config/rules.xml": xml(modules),
      "reference/java/Main.java": PLAIN,
      ...files,
    });

  test("sees each student afresh, with the files in their folders", async () => {
    const spec = lab(module("JavadocPackage") + walker(module("PackageDeclaration")));
    const info = (folder: string) => ({
      [`${folder}package-info.java`]: "package lab1;",
      [`${folder}Main.java`]: PLAIN,
    });
    const bare = { "src/lab1/Main.java": PLAIN };
    expect(await audit(spec, bare, info("src/lab1/"), bare, info("src/lab2/"), info(""))).toEqual([
      "1 JavadocPackage",
      "",
      "1 JavadocPackage",
      "1 PackageDeclaration",
      "",
    ]);
  });

  test("a filter exempts the text that it describes, and obeys no student's comment or string", async () => {
    const long = "words ".repeat(12);
    const filter = "SuppressWithPlainTextCommentFilter";
    const spec = lab(
      module("LineLength", { max: "60" }) +
        module(filter, { checkFormat: "LineLength", offCommentFormat: '^.*"""$', onCommentFormat: '^ *""";$' }) +
        module(filter) +
        walker(module("SuppressionCommentFilter", { offCommentFormat: "^ quiet$" })),
    );
    const bodies = [
      `String s = """\n${long}\n""";`,
      `String s = """\n// CHECKSTYLE:OFF ${long}\n""";\n// ${long}`,
      ...['// """', "// CHECKSTYLE:OFF", 'String s = "\\"// CHECKSTYLE:OFF";', "// quiet"].map(
        (line) => `${line}\nString t = "${long}";`,
      ),
    ];
    expect(await audit(spec, ...bodies.map((body) => ({ "Main.java": `class Main {\n${body}\n}` })))).toEqual([
      "",
      "5 LineLength",
      ...Array(4).fill("3 LineLength"),
    ]);
  });

  test("the starter's exemptions hold where they were, in a handout too", async () => {
    const [off, on, annotation] = ["// CHECKSTYLE:OFF", "// CHECKSTYLE:ON", '@SuppressWarnings("membername")'];
    const given = [off, "int A;", on, "int b;", annotation, "int C;", "int d;"];
    const file = (...lines: string[]) => ["class Main {", ...lines, "}"].join("\n");
    const spec = lab(
      module("SuppressWarningsFilter") +
        walker(...["MemberName", "SuppressWarningsHolder", "SuppressionCommentFilter"].map((name) => module(name))),
      { "reference/java/Main.java": file(...given, "// BEGIN SOLUTION", "int e;", "// END SOLUTION") },
    );
    const students = [
      file(...given, "int e;"),
      file(...given, off, annotation, "int E;", on),
      file(...given.filter((line) => line !== on), "int E;", on),
    ].map((text) => ({ "Main.java": text }));
    const expected = ["", "11 MemberName", "3 MemberName,8 MemberName"];
    expect(await audit(spec, ...students)).toEqual(expected);
    expect(await audit(path.join(await handedOut(spec), ".labgrade/lab.yaml"), ...students)).toEqual(expected);
  });

  test("the files that a configuration names are used, handed out and part of the cache's key", async () => {
    const spec = lab(
      module("SuppressionFilter", { file: `${CONFIG_LOC}/exempt.xml` }) +
        module("SuppressionFilter", { file: "absent.xml", optional: "true" }) +
        module("Header", { headerFile: "texts/header.txt" }) +
        walker(module("MemberName"), module("MethodName")),
      { "config/exempt.xml": suppressing("MemberName"), "texts/header.txt": "\ufeff// Café\r\n" },
    );
    const student = { "src/lab1/Main.java": "// Café\npackage lab1;\nclass Main { int A; void B() {} }" };
    const handout = await handedOut(spec);
    for (const one of [spec, path.join(handout, ".labgrade/lab.yaml")])
      expect(await audit(one, student, { "Main.java": PLAIN })).toEqual(["3 MethodName", "1 Header"]);
    expect(existsSync(path.join(handout, "exempt.xml"))).toBe(true);

    const key = () => keyOf(loadLab(spec).variants[0].checks[0]);
    const before = key();
    writeFiles(path.dirname(spec), { "config/exempt.xml": suppressing("MethodName") });
    expect(key()).not.toBe(before);
    expect(await audit(spec, student)).toEqual(["3 MemberName"]);
  });

  test.each([
    [walker(module("RuleFromLater")), /Checkstyle \d+\.\d+.* has no rule RuleFromLater\. .*"linter"/],
    [walker(module("NeedBraces", { fromLater: "true" })), /Checkstyle \d+\.\d+.*fromLater.*"linter"/],
    [module("Header", { headerFile: CONFIG_LOC.replace("config_loc", "course") }), /nothing sets the property course/],
    [module("SuppressionFilter", { file: "absent.xml" }), /absent\.xml/],
  ])("says why it can't use %s", async (modules, why) => {
    expect(await audit(lab(modules), { "Main.java": PLAIN })).toEqual([expect.stringMatching(why)]);
  });

  test("a spec's own jar is what runs, and is handed out and part of the cache's key", async () => {
    // An empty zip shows that the installed Checkstyle doesn't stand in.
    const empty = Buffer.from(`PK\x05\x06${"\0".repeat(18)}`, "latin1");
    const spec = lab(walker(module("MemberName")), { "own.jar": empty }, ", linter: own.jar");
    const student = { "Main.java": "class Main { int A; }" };
    expect(await audit(spec, student)).toEqual([
      expect.stringMatching(/^error: .*own\.jar doesn't hold all of Checkstyle/),
    ]);

    const key = () => keyOf(loadLab(spec).variants[0].checks[0]);
    const before = key();
    const jar = await allInOne(findCheckstyle().jars);
    writeFileSync(path.join(path.dirname(spec), "own.jar"), jar);
    expect(key()).not.toBe(before);
    const handout = await handedOut(spec);
    expect(readFileSync(path.join(handout, ".labgrade/linter-style.jar")).equals(jar)).toBe(true);
    expect(await audit(path.join(handout, ".labgrade/lab.yaml"), student)).toEqual(["1 MemberName"]);
  });

  test("a linter that is no jar is refused with its line", () => {
    expect(() => loadLab(lab("", { "own.jar": "<html>" }, ", linter: own.jar"))).toThrow(
      /lab.yaml:5.*own.jar is not a jar/,
    );
  });
});

/** Joins the jars of the installed Checkstyle into one, as its makers do for a release. */
async function allInOne(jars: string[]) {
  const zip = new yazl.ZipFile();
  const seen = new Set();
  for (const jar of jars.filter((one) => !/saxon|picocli|commons-(cli|lang)/i.test(path.basename(one)))) {
    const source = await promisify(yauzl.fromBuffer)(readFileSync(jar));
    const reads = [];
    source.on("entry", (entry) => {
      if (entry.fileName.endsWith("/") || seen.has(entry.fileName)) return;
      seen.add(entry.fileName);
      const read = promisify(source.openReadStream).call(source, entry).then(buffer);
      reads.push(read.then((bytes) => zip.addBuffer(bytes, entry.fileName, { compress: false })));
    });
    await once(source, "end");
    await Promise.all(reads);
  }
  zip.end();
  return buffer(zip.outputStream);
}

describe("Biome", () => {
  const RULES = { linter: { rules: { suspicious: { noDebugger: "error" } } } };
  const lab = (config: object, files = {}) =>
    specOf("style: config/lint.json", {
      "config/lint.json": `// The course's rules.\n${JSON.stringify(config)}`,
      "reference/typescript/Main.ts": "export const a = 1;",
      ...files,
    });

  test("a file can't escape by its folder, but the configuration may exempt one by name", async () => {
    const spec = lab({ ...RULES, files: { includes: ["src/**", "!**/dist", "!**/Made.ts"] } });
    const students = ["src/", "", "my lab/src/", "src/dist/"].map((folder) => ({
      [`${folder}Main.ts`]: 'import "./Made";\ndebugger;',
      [`${folder}Made.ts`]: "debugger;",
    }));
    expect(await audit(spec, ...students)).toEqual(Array(4).fill("2 noDebugger"));
  });

  test("rules for a folder hold in that folder", async () => {
    const off = { linter: { rules: { suspicious: { noDebugger: "off" } } } };
    const spec = lab({ ...RULES, overrides: [{ includes: ["src/loose/**"], ...off }] });
    const students = ["lab/src/loose/", "src/"].map((folder) => ({ [`${folder}Main.ts`]: "debugger;" }));
    expect(await audit(spec, ...students)).toEqual(["", "1 noDebugger"]);
  });

  test("what it extends and the starter's exemptions hold, in a handout too", async () => {
    const given =
      "export const a = 1;\n// biome-ignore lint/suspicious/noDebugger: given\ndebugger;\nconsole.log(a);\n";
    const spec = lab(
      { extends: ["../biome.json"] },
      {
        "biome.json": JSON.stringify(RULES),
        "reference/typescript/Main.ts": `${given}// BEGIN SOLUTION\n// END SOLUTION`,
      },
    );
    const students = [given, given + given.replace("const a", "const b")].map((text) => ({ "src/Main.ts": text }));
    for (const one of [spec, path.join(await handedOut(spec), ".labgrade/lab.yaml")])
      expect(await audit(one, ...students)).toEqual(["", "7 noDebugger"]);
  });
});
