// What instructors run today for each Math Dice submission: a compiler, a linter and a test runner.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { execa } from "execa";
import { sourcesIn, writeFiles } from "./classes.js";

const read = (file) => readFileSync(file, "utf8");
const bin = (name) => path.resolve("node_modules", name);
// A test runner can't stop an endless loop by itself. This is several times what a right submission needs.
const LIMITED = ["timeout", "--signal=KILL", "10"];
const JARS = "/usr/share/java";
const JUNIT =
  /^(junit-(jupiter-(api|engine|params)|platform-(commons|console|engine|launcher|reporting))|apiguardian-api|opentest4j(-reporting-\w+)?|picocli|univocity-parsers)\.jar$/;

/** Sets a submission up in `folder`, and returns the function that runs the tools. That says if the tests passed. */
export function prepareUsual(student, language, folder) {
  const files = sourcesIn(student, language);
  const commands = (language === "java" ? java : typescript)(
    files,
    sourcesIn(`reference/math-dice/${language}`, language),
    folder,
  );
  return async () => {
    let last;
    for (const [command, ...args] of commands) {
      last = await execa(command, args, { cwd: folder, reject: false });
      if (last.code === "ENOENT") throw new Error(`The benchmark needs ${command}: ${last.shortMessage}`);
      // Unlike tsc, javac leaves nothing to test.
      if (command === "javac" && last.failed) break;
    }
    return last.exitCode === 0;
  };
}

function typescript(files, reference, folder) {
  writeFiles(folder, {
    ...files,
    "Operator.ts": reference["Operator.ts"],
    "Comparable.ts": reference["Comparable.ts"],
    "math-dice.test.js": read("bench/suites/math-dice.test.js"),
    "tsconfig.json": read("templates/handout/typescript/tsconfig.json"),
    "biome.json": JSON.stringify({ ...JSON.parse(read("specs/math-dice/biome-rules.json")), root: true }),
    "vitest.config.js": "export default {};",
  });
  return [
    [process.execPath, bin("typescript/bin/tsc")],
    [process.execPath, bin("@biomejs/biome/bin/biome"), "lint", ...Object.keys(files)],
    [...LIMITED, process.execPath, bin("vitest/vitest.mjs"), "run"],
  ];
}

function java(files, reference, folder) {
  const jars = readdirSync(JARS).filter((name) => JUNIT.test(name));
  if (!jars.includes("junit-platform-console.jar"))
    throw new Error("The benchmark needs JUnit 5: apt-get install junit5");
  const classPath = ["classes", ...jars.map((name) => path.join(JARS, name))].join(path.delimiter);
  const header = /^package .*;$/m.exec(files["Die.java"])?.[0] ?? "";
  const all = {
    ...files,
    "Operator.java": reference["Operator.java"].replace(/^package .*;$/m, header),
    "MathDiceTest.java": header + read("bench/suites/MathDiceTest.java"),
  };
  writeFiles(folder, all);
  return [
    ["checkstyle", "-c", path.resolve("specs/math-dice/checkstyle.xml"), ...Object.keys(files)],
    ["javac", "-cp", classPath, "-d", "classes", ...Object.keys(all)],
    [
      ...LIMITED,
      "java",
      "-cp",
      classPath,
      "org.junit.platform.console.ConsoleLauncher",
      "--scan-classpath=classes",
      "--fail-if-no-tests",
    ],
  ];
}
