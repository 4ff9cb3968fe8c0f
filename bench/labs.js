// Math Dice as two other labs: one graded by the usual tools' suite, and one that grades the students' own tests.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parse, stringify } from "yaml";
import { choose, sourcesIn, writeFiles } from "./classes.js";

const SUITES = { java: "MathDiceTest.java", typescript: "math-dice.test.js" };
const OWN_TESTS = { java: "OwnTest", typescript: "own.test" };

/** Copies the specs and references into `folder`, and adds `math-dice-suite.yaml` and `math-dice-tests.yaml`. */
export function writeLabs(folder) {
  for (const name of ["specs", "reference"]) cpSync(name, path.join(folder, name), { recursive: true });
  const specs = path.join(folder, "specs");
  cpSync("bench/suites", specs, { recursive: true });
  const { samples: _, setAside: __, ...lab } = parse(readFileSync("specs/math-dice.yaml", "utf8"));
  const only = (...ids) => lab.checks.filter(({ id }) => ids.includes(id));
  const write = (name, changes) => writeFileSync(path.join(specs, `${name}.yaml`), stringify({ ...lab, ...changes }));

  const suite = { id: "suite", name: "The suite passes", points: 95, partial: true, suite: SUITES };
  write("math-dice-suite", { checks: [suite, ...only("compiles", "style")] });
  for (const language of Object.keys(SUITES))
    writeFiles(path.join(folder, "reference/math-dice-tests", language), {
      ...sourcesIn(path.join("reference/math-dice", language), language),
      ...ownTestsOf(language, 0),
    });
  const own = { id: "own-tests", name: "Your tests catch faults", points: 10, studentTests: OWN_TESTS };
  // With the dice provided, only the game has mutants, and there are about 50.
  write("math-dice-tests", {
    reference: "../reference/math-dice-tests",
    submit: ["MathDice", OWN_TESTS],
    provided: [...lab.provided, "Die", "RegularDie", "SpecialDie"],
    checks: [...lab.checks.filter(({ part }) => part === "Part 2"), ...only("compiles"), own],
  });
}

/** A student's own test file, which has about two thirds of the suite's tests. */
export function ownTestsOf(language, student) {
  const suite = readFileSync(path.join("bench/suites", SUITES[language]), "utf8");
  const test =
    language === "java"
      ? /^ {2}@(?:Parameterized)?Test\n[\s\S]*?^ {2}\}\n/gm
      : /^test[\s\S]*?;\n(?=test|$(?![\s\S]))/gm;
  const text = suite.replace(test, (one) => (choose(student, one, 3) === 0 ? "" : one));
  if (language === "typescript") return { "own.test.ts": text };
  return { "OwnTest.java": text.replace("class MathDiceTest", "class OwnTest") };
}
