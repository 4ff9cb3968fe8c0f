import { describe, expect, test } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";

const GATE = `export class Gate {
  static admits(age: number): boolean {
    // BEGIN SOLUTION
    return age >= 18;
    // STARTER: return false;
    // END SOLUTION
  }
}
`;
const JAVA_GATE = GATE.replace("export", "public").replace("admits(age: number): boolean", "boolean admits(int age)");

const check = (id: string, age: number, expectation: string) =>
  `  - { id: ${id}, name: ${id}, points: 1, steps: [{ call: Gate.admits(${age}), ${expectation} }] }\n`;
const ADULT = check("adult", 18, "returns: true");
const MINOR = check("minor", 17, "returns: false");

function validate(lines: string, files: Record<string, string> = {}) {
  return labgrade(["validate", "lab.yaml"], { cwd: courseOf(lines, files) });
}

function courseOf(lines: string, files: Record<string, string>) {
  return folderOf({
    "lab.yaml": `formatVersion: 1\nlab: gate\nreference: ref\nsubmit: [Gate]\nchecks:\n${lines}`,
    "ref/typescript/Gate.ts": GATE,
    ...files,
  });
}

test("a sound spec is valid", async () => {
  const samples = "samples: [{ folder: right }, { folder: strict, fails: [adult] }]";
  const { stdout, stderr, exitCode } = await validate(ADULT + MINOR + samples, {
    "right/Gate.ts": GATE.replace(">= 18", "> 17"),
    "strict/Gate.ts": GATE.replace(">=", ">"),
  });
  expect(stdout).toBe(`TypeScript
✓ The reference earns 2 of 2 automatic points, twice over.
✓ The starter compiles, and untouched earns 1 of 2 automatic points.
  They come from minor.
✓ Of 4 mutants: 4 caught, 0 survived, 0 set aside.
  The mutants that cost most automatic points, without a crash or a hang:
  ref/typescript/Gate.ts:4: this costs 100% (2 of 2).
  -     return age >= 18;
  +     return age < 18;
  It fails adult, minor.
  ref/typescript/Gate.ts:4: this costs 50% (1 of 2), like 2 other mutants.
  -     return age >= 18;
  +     return age > 18;
  It fails adult.

Samples
✓ right (TypeScript) passes.
✓ strict (TypeScript) fails adult.

gate is valid.`);
  expect(stderr).toContain("TypeScript mutants: 0 of 4");
  expect(exitCode).toBe(0);
});

test("survivors, stale entries, surprising samples and a broken starter are all shown", async () => {
  const rest = `  - { id: free, name: Worth nothing, points: 0, steps: [{ call: Gate.admits(17), returns: false }] }
  - { id: header, name: Header, points: 1, structure: { header: { says: anything, pattern: "x*" } } }
samples: [{ folder: strict }, { folder: right, fails: [adult] }, { folder: gone }]
setAside:
  - { file: Gate, line: age >= 18, becomes: "19", reason: Caught after all. }
  - { file: Gate, line: age > 65, reason: Long gone. }`;
  const { stdout, exitCode } = await validate(ADULT + rest, {
    "ref/typescript/Gate.ts": GATE.replace("return false", "return 0"),
    "right/Gate.ts": GATE,
    "strict/Gate.ts": GATE.replace(">=", ">"),
  });
  expect(stdout).toContain(
    "Gate.ts:4: no check fails with this change.\n  -     return age >= 18;\n  +     return age >= 17;",
  );
  expect(stdout).toContain("Of 4 mutants: 3 caught, 1 survived, 0 set aside.");
  expect(stdout).toContain('"age >= 18" in Gate is not needed');
  expect(stdout).toContain('"age > 65" in Gate matches no mutant');
  expect(stdout).toContain("The pattern /x*/ of header matches any text");
  expect(stdout).toMatch(/The starter doesn't compile.*\n {2}Gate.ts:3: /);
  expect(stdout).toContain(
    "adult should pass, but doesn't: Gate.admits(18) should return true, but it returned false.",
  );
  expect(stdout).toContain("adult should fail, but it passes.");
  expect(stdout).toContain("gone can't be read.");
  expect(stdout).toMatch(/gate has 8 problems\.$/);
  expect(exitCode).toBe(1);
});

test("an endless mutant is caught, one that is set aside is counted, and one that doesn't compile is not", async () => {
  const gate = `export class Gate {
  static admits(age: number): string {
    while (age > 18) age--;
    console.error("asked");
    return "age " + age;
  }
}`;
  const setAside = "setAside: [{ file: Gate, line: console.error, reason: Logging is free. }]";
  const { stdout, exitCode } = await validate(check("capped", 20, "returns: age 18") + setAside, {
    "ref/typescript/Gate.ts": gate,
  });
  expect(stdout).toContain("There is no starter");
  expect(stdout).toContain(
    "Of 11 mutants: 9 caught, 0 survived, 2 set aside. Not counted: 1 that didn't compile.\n" +
      "  2 set aside in Gate: Logging is free.",
  );
  expect(exitCode).toBe(0);
});

test("a reference that fails, or gives no answer, is the lab's fault and gets no mutants", async () => {
  const { stdout, exitCode } = await validate(ADULT + check("exits", 99, "matchesReference: true"), {
    "ref/typescript/Gate.ts": GATE.replace("return age >= 18", "if (age > 90) process.exit(1);\n    throw new Error()"),
  });
  expect(stdout).toMatch(/The reference doesn't pass 2 checks.\n {2}adult: .* at Gate.ts:5\.\n {2}exits: /);
  expect(stdout).not.toContain("mutants");
  expect(exitCode).toBe(1);
});

test.each([
  ["a repeated id", ADULT + ADULT, {}, /lab.yaml:7: the id "adult" is already used/],
  ["a check that asserts nothing", "  - { id: a, name: A, points: 1 }", {}, /lab.yaml:6: this check asserts nothing/],
  ["a missing file", `${ADULT}provided: [Gates]`, {}, /has no Gates.ts. Did you mean "Gate"/],
  ["an open marker", ADULT, { "ref/typescript/Gate.ts": GATE.replace("// END SOLUTION", "") }, /Gate.ts:3: /],
])("%s is a bad spec", async (_, lines, files, message) => {
  const { stderr, exitCode } = await validate(lines, files);
  expect(stderr).toMatch(message);
  expect(exitCode).toBe(2);
});

test("without a JDK, TypeScript is still validated and the exit code is 3", async () => {
  const cwd = courseOf(ADULT + MINOR, { "ref/java/Gate.java": JAVA_GATE });
  const { stdout, exitCode } = await labgrade(["validate", "lab.yaml"], { cwd, env: { PATH: cwd, JAVA_HOME: "" } });
  expect(stdout).toMatch(/4 caught.*\n\nJava\n! .*JDK/s);
  expect(stdout).toContain("gate could not be validated in full");
  expect(exitCode).toBe(3);
});

describe.skipIf(!has("javac"))("with two languages", () => {
  test("references that differ, and points that differ, are problems", async () => {
    const checks = check("adult", 18, "matchesReference: true") + check("minor", 17, "matchesReference: true");
    const { stdout, exitCode } = await validate(checks.replace("points: 1", "points: { java: 2, typescript: 1 }"), {
      "ref/java/Gate.java": JAVA_GATE.replace(">=", ">"),
    });
    expect(stdout).toContain(`✗ The lab is worth 2 points in TypeScript, but 3 points in Java.
✗ On adult, Java doesn't do what TypeScript does.
  Gate.admits(18) should return true, but it returned false.`);
    expect(stdout).not.toContain("On minor");
    expect(exitCode).toBe(1);
  });
});

test("the costliest mutants are listed in order, with partial credit, and without those that hang", async () => {
  const lines = `  - { id: pair, name: Pair, points: 5, steps: [{ call: Gate.fare(2), returns: 8 }] }
  - id: small
    name: Small
    points: 4
    partial: true
    each: [{ n: 0, fare: 0 }, { n: 1, fare: 4 }]
    steps: [{ call: Gate.fare($n), returns: $fare }]
  - { id: compiles, name: Compiles, points: 1, compiles: true }
  - { id: more, name: More, points: 9, extraCredit: true, steps: [{ call: Gate.fare(3), returns: 12 }] }
  - { id: neat, name: Neat, points: 9, manual: Tidy. }
`;
  const { stdout, exitCode } = await validate(lines, {
    "ref/typescript/Gate.ts": `export class Gate {
  static fare(n: number): number {
    let sum = 0;
    while (n > 0) {
      sum += 4;
      n--;
    }
    return sum;
  }
}`,
  });
  expect(stdout.match(/(?<=this costs )[^,.]*/g)).toEqual(["90% (9 of 10)", "70% (7 of 10)", "50% (5 of 10)"]);
  expect(stdout).toContain(
    "Gate.ts:5: this costs 50% (5 of 10).\n  -       sum += 4;\n  +       sum = 4;\n  It fails pair.",
  );
  expect(exitCode).toBe(0);
});
