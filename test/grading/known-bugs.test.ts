import { readFileSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { writeFiles } from "../../harness/authoring/files.ts";
import { freeze } from "../../harness/authoring/freeze.ts";
import { validateExplanations } from "../../harness/authoring/validation/explanations.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Cache } from "../../harness/grading/cache.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { submissionOf, toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";

const RIGHT = { most: "Math.max(...all)", half: "n / 2", low: "Math.min(...all)", line: '"Half: " + half(5)' };

function typescript(changes = {}) {
  const { most, half, low, line } = { ...RIGHT, ...changes };
  return `export function most(all: number[]): number { return ${most}; }
export function half(n: number): number { return ${half}; }
export class Span { constructor(private least: number) {} getLow(): number { return this.least; } }
export function span(all: number[]): Span { return new Span(${low}); }
console.log(${line});
`;
}

function java({ start = "all[0]", two = "2.0", low = "min" } = {}) {
  return `import java.util.Arrays;
public class Sums {
  public static int most(int[] all) { return Arrays.stream(all).reduce(${start}, Math::max); }
  public static double half(int n) { return n / ${two}; }
  public record Span(int low) {}
  public static Span span(int[] all) { return new Span(Arrays.stream(all).${low}().getAsInt()); }
  public static void main(String[] args) { System.out.println("The half is " + half(5)); }
}`;
}

const CHECKS = `formatVersion: 1
lab: sums
reference: reference
submit: [Sums]
checks:
  - id: most
    name: Most
    points: 1
    hint: Plain hint
    each: [{ all: [-4, -2], most: -2 }, { all: [3, 9], most: 9 }, { all: [-7], most: -7 }]
    steps: [{ call: most($all), returns: $most }]
  - { id: secret, name: Secret, points: 1, hidden: true, steps: [{ call: "most([-31])", returns: -31 }] }
  - { id: half, name: Half, points: 1, hint: Plain hint, steps: [{ call: half(3), returns: 1.5 }] }
  - { id: line, name: Line, points: 1, run: Sums, prints: "2.5", ignore: [wording] }
  - { id: span, name: Span, points: 1, steps: [{ call: "span([1, 5])", returns: { low: 1 } }] }
  - { id: big, name: Big, points: 1, hidden: true, steps: [{ call: half(1000), returns: 500 }] }
samples:
`;
const SAMPLES = `  - { folder: samples/zero, fails: [most, secret], explains: Starts at zero. }
  - { folder: samples/whole, fails: [half, line], explains: Drops the fraction. }
  - { folder: samples/high, fails: [span], explains: Takes the highest. }
  - { folder: samples/capped, fails: [big], explains: Stops at a hundred. }
`;
const [ZERO, WHOLE] = [{ most: "Math.max(0, ...all)" }, { half: "Math.floor(n / 2)" }];

function labWith(samples = SAMPLES, files = {}) {
  const folder = folderOf({
    "lab.yaml": CHECKS + samples,
    "reference/typescript/Sums.ts": typescript(),
    "reference/java/Sums.java": java(),
    "samples/zero/Sums.ts": typescript(ZERO),
    "samples/whole/Sums.ts": typescript(WHOLE),
    "samples/high/Sums.ts": typescript({ low: "Math.max(...all)" }),
    "samples/capped/Sums.ts": typescript({ half: "Math.min(n / 2, 100)" }),
    "samples/zero-too/Sums.ts": typescript({ most: "all.reduce((a, b) => Math.max(a, b), 0)" }),
    ...files,
  });
  return loadLab(path.join(folder, "lab.yaml"));
}

async function explanationsFor(lab, files, { cache = undefined, only = undefined } = {}) {
  const grader = new Grader(lab, { toolchains: await toolchainsAt(), readSample: readSubmission, cache });
  const wanted = only && (({ id }) => id === only);
  const { checks } = await grader.grade(submissionOf(files), wanted).finally(() => grader.close());
  return Object.fromEntries(
    checks.flatMap(({ id, hint = "Plain hint" }) => (hint === "Plain hint" ? [] : [[id, hint]])),
  );
}

test.skipIf(!has("javac"))("a student in another language is told of each bug that they share", async () => {
  expect(await explanationsFor(labWith(), { "Sums.java": java({ start: "0", two: "2", low: "max" }) })).toEqual({
    most: "Starts at zero.",
    secret: "Starts at zero.",
    half: "Drops the fraction.",
    line: "Drops the fraction.",
    span: "Takes the highest.",
  });
});

test("other wrong answers, in a later row or inside an object, are not the bug", async () => {
  const most = "all.length === 1 && all[0] === -7 ? 7 : Math.max(0, ...all)";
  const work = typescript({ most, half: "Math.ceil(n / 2)", low: "3" });
  expect(await explanationsFor(labWith(), { "Sums.ts": work })).toEqual({});
});

test("a check that is run alone is explained by the answers to all of the sample's checks", async () => {
  const lab = labWith();
  const told = (changes) => explanationsFor(lab, { "Sums.ts": typescript(changes) }, { only: "half" });
  expect(await told(WHOLE)).toEqual({ half: "Drops the fraction." });
  expect(await told({ ...WHOLE, line: "7" })).toEqual({});
});

test("a regrade from the cache builds nothing, and follows a reworded explanation and a changed sample", async () => {
  const [cache, work] = [new Cache(folderOf({})), { "Sums.ts": typescript(WHOLE) }];
  await explanationsFor(labWith(), work, { cache });
  const toolchain = (await toolchainsAt()).of("typescript");
  const { build } = toolchain;
  toolchain.build = () => Promise.reject(new Error("Nothing should be built."));
  const reworded = labWith(SAMPLES.replace("Drops the", "Loses the"));
  const told = await explanationsFor(reworded, work, { cache }).finally(() => Object.assign(toolchain, { build }));
  expect(told).toEqual({ half: "Loses the fraction.", line: "Loses the fraction." });
  const changed = labWith(SAMPLES, { "samples/whole/Sums.ts": typescript({ half: "Math.ceil(n / 2)" }) });
  expect(await explanationsFor(changed, work, { cache })).toEqual({});
});

describe("a frozen copy", () => {
  const lab = labWith(
    `${SAMPLES}  - { folder: samples/whole-capped, fails: [half, line, big], explains: Whole and capped. }\n`,
    { "samples/whole-capped/Sums.ts": typescript({ half: "Math.min(Math.floor(n / 2), 100)" }) },
  );
  const variant = lab.variants.find(({ language }) => language === "typescript");
  const work = { "Sums.ts": typescript({ ...ZERO, ...WHOLE }) };
  const copyWith = async (checks) => {
    const [folder, files] = [folderOf({}), await freeze(lab, variant, checks, await toolchainsAt())];
    writeFiles(folder, files);
    return { text: Object.values(files).join("\n"), lab: loadLab(path.join(folder, "lab.yaml")) };
  };
  let handout: Awaited<ReturnType<typeof copyWith>>;
  beforeAll(async () => {
    handout = await copyWith(variant.checks.filter(({ hidden }) => !hidden));
  });

  test("explains by its public checks, unless only a hidden one tells two bugs apart", async () => {
    expect(await explanationsFor(handout.lab, work)).toEqual({
      most: "Starts at zero.",
      half: "Drops the fraction.",
      line: "Drops the fraction.",
    });
  });

  test("holds no sample's code, and nothing of a hidden check", () => {
    expect(handout.text).not.toMatch(/Math\.|samples|secret|"big"|Stops at a hundred|Whole and capped/);
  });

  test("explains hidden checks too if it has them", async () => {
    const { lab: autograder } = await copyWith(variant.checks);
    expect(await explanationsFor(autograder, work)).toMatchObject({ secret: "Starts at zero." });
  });
});

test("validate reports samples that can't be told apart, and one that has no wrong answer", async () => {
  const lab = labWith(`  - { folder: samples/zero, fails: [most, secret], explains: Starts at zero. }
  - { folder: samples/zero-too, fails: [secret, most], explains: Something else. }
  - { folder: samples/high, fails: [half], explains: Takes the highest. }
`);
  const grader = new Grader(lab, { toolchains: await toolchainsAt(), readSample: readSubmission });
  const results = await validateExplanations({ lab, grader }).finally(() => grader.close());
  expect(results.map(({ status, text }) => `${status}: ${text}`)).toEqual([
    "failed: zero and zero-too can't be told apart, so a student would get both explanations.",
    "failed: No student can be given the explanation of high.",
  ]);
});

test("an explanation needs checks that its sample fails", () => {
  expect(() => labWith("  - { folder: samples/zero, explains: Why. }\n")).toThrow(/lab\.yaml:\d+.*needs "fails"/);
});

test("the commands show an explanation, even of a crash, and grade warns of a sample that is missing", async () => {
  const crash = { half: "n === 3 ? (null as any).size : n / 2" };
  const { specPath } = labWith(
    `  - { folder: samples/crash, fails: [half], explains: Reads from null. }
  - { folder: samples/gone, fails: [half], explains: Never told. }\n`,
    { "samples/crash/Sums.ts": typescript(crash), "class/ada/Sums.ts": `// Ada\n${typescript(crash)}` },
  );
  const at = (name: string) => path.join(path.dirname(specPath), name);
  const graded = await labgrade(["grade", specPath, at("class"), "--out", at("out")]);
  expect(graded.stderr).toMatch(/"explains" will not be given\. .*gone: there is no such folder/);
  const [{ checks }] = JSON.parse(readFileSync(at("out/results.json"), "utf8")).submissions;
  expect(checks.find(({ id }) => id === "half")).toMatchObject({ status: "failed", hint: "Reads from null." });
  expect((await labgrade(["check", specPath, at("class/ada")])).stdout).toContain("Hint: Reads from null.");
});
