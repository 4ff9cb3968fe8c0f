import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseTarGzip } from "nanotar";
import { beforeAll, describe, expect, test } from "vitest";
import { readFiles, textOf } from "../../harness/authoring/files.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { writeHandout } from "../../harness/authoring/handout-folder.ts";
import { findLeak } from "../../harness/authoring/leaks.ts";
import { unmarkedReferenceOf } from "../../harness/languages/starter.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { labgrade, ROOT } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { gradeOf, labOf, toolchainsAt } from "../support/grading.ts";

const BODY = `const face = Math.floor(Math.random() * 6) + 1;
  return \`\${label} rolled \${face}, and twice that is \${face * 2}\`;`;
const ROLL = `export function roll(label: string): string {
  // BEGIN SOLUTION
  ${BODY}
  // STARTER: return label;
  // END SOLUTION
}
`;
const AGENT = 'console.log("007");\nconsole.log("1.50");\n';
const SPEC = `# A remark for staff only.
submit: [Roll, Agent]
checks:
  - id: rolls
    name: It rolls
    part: 1.10
    points: 2
    trials: 20
    dice: [d6]
    each: { label: [007, 1.50] }
    steps:
      - call: roll("$label")
        matchesReference: true
  - { id: agent, name: It prints, points: 1, run: Agent, prints: "007\\n1.50" }
  - id: secret-case
    name: A secret name
    hint: A secret hint
    points: 3.5
    hidden: { typescript: true }
    dice: [d6: 1]
    steps:
      - call: roll("secret label")
        matchesReference: true
setAside:
  - { file: Roll, line: face, reason: A secret reason. }
`;
const REFERENCE = { "Roll.ts": ROLL, "Agent.ts": AGENT };

async function handout(spec: string, reference: Record<string, string> = REFERENCE) {
  const lab = labOf(spec, reference);
  return handoutOf(lab, lab.variants[0], await toolchainsAt());
}

describe("a handout", () => {
  const out = folderOf();
  let files;
  const copy = (changes: Record<string, string> = {}) => {
    const folder = folderOf();
    cpSync(out, folder, { recursive: true });
    writeFiles(folder, changes);
    return folder;
  };

  beforeAll(async () => {
    files = await handout(SPEC);
    writeHandout(out, files);
  });

  test("holds nothing of the solution, the hidden check or the staff's remarks", () => {
    const all = Object.entries(readFiles(out)).filter(([name]) => !name.endsWith(".tgz"));
    expect(all.map(([, content]) => textOf(content)).join()).not.toMatch(/secret|remark|face \* 2|console\.log/i);
    expect(readdirSync(path.join(out, "src"))).toEqual(["Roll.ts"]);
  });

  test("bundles a labgrade that has no lab in it", async () => {
    const [, tarball] = Object.entries(files).find(([name]) => name.endsWith(".tgz"));
    const names = (await parseTarGzip(tarball)).map(({ name }) => name);
    expect(
      names.filter((name) => !/^package\/(package\.json$|(dist|harness)\/.*(\.\w+|build-id)$)/.test(name)),
    ).toEqual([]);
    expect(names).toContain("package/dist/typescript-driver.cjs");
  });

  test.each([
    ["right", ROLL, "passed"],
    ["wrong for one face", ROLL.replace("face * 2", "face === 5 ? 9 : face * 2"), "failed"],
  ])("gives the instructor's verdicts on work that is %s", async (_, text, status) => {
    const work = { ...REFERENCE, "Roll.ts": text };
    const theirs = await gradeOf(loadLab(path.join(out, ".labgrade/lab.yaml")), work);
    const ours = await gradeOf(labOf(SPEC, REFERENCE), work);
    expect(theirs.checks).toEqual(ours.checks.filter(({ hidden }) => !hidden));
    expect(theirs.checks[0]).toMatchObject({ status, part: "1.10" });
  });

  test("is checked from any folder in it, and never says that all passed while points are hidden", async () => {
    const folder = copy({ "src/Roll.ts": ROLL, "src/Agent.ts": AGENT });
    const { stdout, exitCode } = await labgrade(["check", "--report", "markdown"], { cwd: path.join(folder, "src") });
    expect(exitCode).toBe(0);
    expect(stdout).toContain("Score: 3 / 3. Nothing to fix here.\nNot in this score: 3.5 points in 1 hidden check.");
    expect(readFileSync(path.join(folder, "src/reports/summary.md"), "utf8")).toContain("3.5 points in 1 hidden check");
  });

  test("runs one check alone", async () => {
    const { stdout, exitCode } = await labgrade(["check", copy({ "src/Agent.ts": AGENT }), "--only", "agent"]);
    expect(exitCode).toBe(0);
    expect(stdout).toContain("1 check not run this time");
  });

  test("is checked again after each change, with --watch", async () => {
    const folder = copy();
    const running = labgrade(["check", "--watch"], { cwd: folder });
    const edits = [{ "src/Agent.ts": AGENT }, { "src/Roll.ts": ROLL }];
    const scores = [];
    for await (const line of running) {
      if (line.startsWith("Score:")) scores.push(line.split(".")[0]);
      if (!line.startsWith("Waiting")) continue;
      if (edits.length === 0) running.kill("SIGINT");
      else writeFiles(folder, edits.shift());
    }
    expect(scores).toEqual(["Score: 0 / 3", "Score: 1 / 3", "Score: 3 / 3"]);
  });

  test.each([
    ['{"formatVersion":99}', /answers\.json is for a newer labgrade/],
    ['{"formatVersion":1,"answ', /answers\.json is damaged/],
  ])("refuses the answers %s", (text, message) => {
    expect(() => loadLab(path.join(copy({ ".labgrade/answers.json": text }), ".labgrade/lab.yaml"))).toThrow(message);
  });

  test("gives no score where an answer is missing", async () => {
    const folder = copy({ ".labgrade/answers.json": '{"formatVersion":1,"answers":{}}' });
    expect((await gradeOf(loadLab(path.join(folder, ".labgrade/lab.yaml")), REFERENCE)).score).toBeNull();
  });

  test("replaces an untouched handout, but nobody's work", () => {
    const folder = copy({ ".git/HEAD": "kept" });
    writeHandout(folder, { "src/New.ts": "" });
    expect(readdirSync(path.join(folder, "src"))).toEqual(["New.ts"]);
    writeFileSync(path.join(folder, "src/New.ts"), "// an evening's work");
    expect(() => writeHandout(folder, files)).toThrow(/has been worked in: src\/New\.ts/);
    expect(readFileSync(path.join(folder, "src/New.ts"), "utf8")).toBe("// an evening's work");
    expect(existsSync(path.join(folder, ".git/HEAD"))).toBe(true);
  });
});

describe("no handout is written", () => {
  const misplaced = ROLL.replace(`// BEGIN SOLUTION\n  ${BODY}`, `${BODY}\n  // BEGIN SOLUTION`).replace(
    /.*STARTER.*/,
    "",
  );
  const notes = (text: string) => `instructions: ${path.join(folderOf({ "notes.md": text }), "notes.md")}\n${SPEC}`;
  const provided = `provided: [Old]\n${SPEC}`;

  test.each([
    [
      "the instructions quote the solution",
      notes(`Like so:\n\n${BODY.replaceAll(" + ", "+")}`),
      {},
      /README\.md would hold the solution, from Roll\.ts:3/,
    ],
    ["the instructions quote a hidden check", notes("- id: secret-case\n"), {}, /the hidden check "secret-case"/],
    [
      "a provided file is a copy of it",
      provided,
      { "Old.ts": `export function old(label: string) { ${BODY} }` },
      /src\/Old\.ts would hold the solution/,
    ],
    [
      "a provided file has markers",
      provided,
      { "Old.ts": "// BEGIN SOLUTION\n// END SOLUTION\n" },
      /Old\.ts would hold code marked/,
    ],
    [
      "a hint is the solution",
      SPEC.replace("part: 1.10", () => `hint: |\n      ${BODY.replace("\n", "\n    ")}`),
      {},
      /lab\.yaml would hold the solution/,
    ],
    [
      "the markers miss the solution",
      SPEC,
      { "Roll.ts": misplaced, "Agent.ts": `${AGENT}// BEGIN SOLUTION\n// END SOLUTION` },
      /The starter passes every check/,
    ],
    ["the reference is wrong", SPEC, { "Agent.ts": "console.log(7);" }, /reference fails "agent"/],
    [
      "every check is hidden",
      "submit: [Roll]\nchecks: [{ id: a, name: a, points: 1, compiles: true, hidden: true }]",
      {},
      /Every check is hidden/,
    ],
  ])("when %s", async (_, spec, changes, message) => {
    await expect(handout(spec, { ...REFERENCE, ...changes })).rejects.toThrow(message);
  });

  test.each([
    [["--language", "java"], /holds other things: notes\.txt/],
    [[], /Add --language typescript or --language java/],
  ])("with %j into a folder that is in use", async (options, message) => {
    const folder = folderOf({ "notes.txt": "mine" });
    const { stderr, exitCode } = await labgrade(["handout", "specs/bank-account.yaml", "--out", folder, ...options]);
    expect([exitCode, readdirSync(folder)]).toEqual([2, ["notes.txt"]]);
    expect(stderr).toMatch(message);
  });
});

test.each(readdirSync(path.join(ROOT, "reference")))("each solution file of %s would be noticed in a handout", (id) => {
  const { variants } = loadLab(path.join(ROOT, "specs", `${id}.yaml`));
  // Too short a solution to tell from an example.
  const long = variants.flatMap(unmarkedReferenceOf).filter(({ text }) => text.length > 400);
  expect(long.length).toBeGreaterThan(0);
  for (const { name, text } of long)
    expect(findLeak({ "README.md": text }, variants, []), name).toMatch(/the solution/);
});
