import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import { beforeAll, describe, expect, test } from "vitest";
import { Similarity } from "../../harness/course/similarity/index.ts";
import { findOnPath } from "../../harness/sandbox/paths.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";
import { has } from "../support/tools.ts";

const SPEC = `formatVersion: 1
lab: stats
reference: reference
submit: [Stats]
checks: [{ id: compiles, name: It compiles, points: 2, compiles: true }]
`;

/** Methods that read the same in both languages, but for their first line. Each seed gives another. */
function method(language: string, seed: number, [list, sum, at] = ["values", "total", "i"]) {
  const head = language === "java" ? `int ${sum}${seed}(int[] ${list})` : `${sum}${seed}(${list}: number[])`;
  const declare = language === "java" ? "int" : "let";
  return `  ${head} {
    ${declare} ${sum} = ${seed};
    for (${declare} ${at} = ${seed}; ${at} < ${list}.length - ${seed}; ${at}++) {
      if (${list}[${at}] > ${seed}) ${sum} += ${list}[${at}] * ${seed};
      else ${sum} -= "</pre><i>".length${language === "java" ? "()" : ""} % ${seed};
    }
    return ${sum} / ${seed};
  }
`;
}

const classOf = (...members: string[]) => `class Stats {\n${members.join("")}}\n`;
const written = (language: string, ...seeds: number[]) => classOf(...seeds.map((seed) => method(language, seed)));
const disguised = (language: string, ...seeds: number[]) =>
  classOf(...seeds.toReversed().map((seed) => `  // Mine.\n${method(language, seed, ["xs", "acc", "k"])}`));
const reference = (language: string) =>
  classOf(
    ...[91, 92, 93].map((seed) => method(language, seed)),
    `  // BEGIN SOLUTION\n${method(language, 94)}  // END SOLUTION\n`,
  );
const LAB = {
  "lab.yaml": SPEC,
  "reference/typescript/Stats.ts": reference("typescript"),
  "reference/java/Stats.java": reference("java"),
};

describe.each(["typescript", "java"])("in %s", (language) => {
  const lab = loadLab(path.join(folderOf(LAB), "lab.yaml"));
  const others = (size: number, ...shared: number[]) =>
    Object.fromEntries(
      Array.from({ length: size }, (_, at) => [`other${at}`, written(language, ...shared, 100 + at, 200 + at)]),
    );

  async function pairsIn(texts: Record<string, string>, groups: Record<string, string> = {}) {
    const similarity = new Similarity(lab);
    const sourceOf = (id: string) => [{ name: "Stats", path: "Stats", text: texts[id] }];
    for (const id of Object.keys(texts)) similarity.add({ id, language, group: groups[id] }, sourceOf(id));
    return similarity.pairs(async (id) => sourceOf(id));
  }
  const idsIn = async (...args: Parameters<typeof pairsIn>) => (await pairsIn(...args)).map(({ ids }) => ids.join());

  test("a copy with new names, comments and order is found, with its lines", async () => {
    const pairs = await pairsIn({ ada: written(language, 1, 2, 3), ben: disguised(language, 1, 2, 3), ...others(4) });
    expect(pairs).toMatchObject([{ ids: ["ada", "ben"], identical: false, share: 1 }]);
    const lines = pairs[0].stretches.map((sides) => sides.map(({ firstLine }) => firstLine).join());
    expect(lines.sort()).toEqual(["10,12", "18,3", "2,21"]);
  });

  test("a copy among much code of one's own is found", async () => {
    const texts = { ada: written(language, 1, 2, 3), ben: disguised(language, 1, 2, 3, 4, 5, 6, 7, 8, 9) };
    expect(await idsIn(texts)).toEqual(["ada,ben"]);
  });

  test("the starter makes no pair", async () => {
    expect(await idsIn({ ada: written(language, 91, 92, 93, 1), ben: written(language, 91, 92, 93, 2) })).toEqual([]);
    expect(await idsIn({ ada: written(language, 91, 92, 93), ben: written(language, 91, 92, 93) })).toEqual([]);
  });

  test("what most of the class has makes no pair, unless two files are identical", async () => {
    const [ada, ben] = [written(language, 1, 2, 3), disguised(language, 1, 2, 3)];
    expect(await idsIn({ ada, ben, ...others(4, 1, 2, 3) })).toEqual([]);
    expect(await pairsIn({ ada, ben: ada, ...others(4, 1, 2, 3) })).toMatchObject([{ identical: true }]);
  });

  test.each([2, 40])("a lab of one short method is quiet, with %i students", async (size) => {
    const texts = Array.from({ length: size }, (_, at) => [`s${at}`, written(language, 1 + Math.floor(at / 2))]);
    expect(await idsIn(Object.fromEntries(texts))).toEqual([]);
  });

  test("everyone is listed when many have one copy", async () => {
    const ring = Array.from({ length: 35 }, (_, at) => [`s${at}`, written(language, 1, 2, 3, 4, 5, 6, 7, 8, 300 + at)]);
    const pairs = await pairsIn({ ...Object.fromEntries(ring), ...others(100) });
    expect(new Set(pairs.flatMap(({ ids }) => ids))).toEqual(new Set(ring.map(([id]) => id)));
  });

  test("a group counts as one student", async () => {
    const ours = written(language, 1, 2, 3);
    const [texts, groups] = [
      { ada: ours, ben: ours, cleo: ours },
      { ada: "A", ben: "A", cleo: "A" },
    ];
    expect(await idsIn({ ...texts, ...others(6) }, groups)).toEqual([]);
    expect(await idsIn({ ...texts, dev: disguised(language, 1, 2, 3) }, groups)).toEqual(["ada,dev"]);
  });
});

describe("through the command", () => {
  const texts = {
    ada: written("typescript", 1, 2, 3),
    ben: disguised("typescript", 1, 2, 3),
    cleo: written("typescript", 4, 5, 6),
    dev: written("typescript", 4, 5, 6),
    eli: written("typescript", 7, 8, 9),
  };
  const files = Object.entries(texts).map(([id, text]) => [`class/${id}/Stats.ts`, text]);
  const cwd = folderOf({ ...LAB, ...Object.fromEntries(files) });
  const grade = (...more: string[]) => labgrade(["grade", "lab.yaml", "class", ...more], { cwd });
  const read = (name: string) => readFileSync(path.join(cwd, name), "utf8");
  let first: Awaited<ReturnType<typeof grade>>;

  beforeAll(async () => {
    first = await grade("--out", "out", "--release", "--report", "junit,markdown");
    writeFiles(cwd, { "first.html": read("out/index.html") });
  });

  test("only the class page has the pairs, and every score is whole", () => {
    expect(first.stdout).toContain("Similar    2 pairs, on the class page");
    expect(JSON.parse(read("out/results.json")).submissions.map(({ score }) => score)).toEqual([2, 2, 2, 2, 2]);
    const reports = readdirSync(path.join(cwd, "out"), { recursive: true, encoding: "utf8" });
    const telling = reports.filter((name) => /\w\.\w+$/.test(name) && /similar|alike/i.test(read(`out/${name}`)));
    expect(telling).toEqual(["index.html"]);
  });

  test("cached verdicts and merged shards give the same page", async () => {
    const page = read("out/index.html");
    expect((await grade("--out", "out")).stdout).toContain("2 pairs");
    for (const shard of ["1/2", "2/2"]) await grade("--shard", shard, "--out", "out");
    await grade("--merge", "out", "--out", "merged");
    expect([read("out/index.html"), read("merged/index.html")]).toEqual([page, page]);
  });

  test("members of a group are not paired, whether a roster or Gradescope says who they are", async () => {
    const exported = (at: number, ...ids: string[]) =>
      `submission_${at}:\n  :submitters:\n${ids.map((id) => `  - :sid: ${id}\n`).join("")}`;
    writeFiles(cwd, {
      "roster.csv": "id,name,Group\nada,Ada,A\nben,Ben,B\nfay,Fay,B\ncleo,Cleo,C\ndev,Dev,C\neli,Eli,D\n",
      "export/submission_metadata.yml": exported(1, "ada", "ben") + exported(2, "cleo") + exported(3, "dev"),
      "export/submission_1/Stats.ts": texts.ada,
      "export/submission_2/Stats.ts": texts.cleo,
      "export/submission_3/Stats.ts": texts.dev,
    });
    const pairsIn = async (...args: string[]) => {
      await labgrade(["grade", "lab.yaml", ...args, "--out", "out"], { cwd });
      return read("out/index.html").match(/(?<=<b>)\w+ (\(\w\) )?and [^<]+/g);
    };
    expect(await pairsIn("class", "--roster", "roster.csv")).toEqual(["Ada (A) and Ben (B)"]);
    expect(await pairsIn("export")).toEqual(["cleo and dev"]);
  });

  test.runIf(has("chromium"))("the page has the code side by side, as text", async () => {
    const browser = await chromium.launch({ executablePath: findOnPath("chromium") });
    try {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(path.join(cwd, "first.html")).href);
      expect(await page.locator("#similar").innerText()).toMatch(/no proof.*cleo and dev.*identical.*ada and ben/s);
      await page.getByText("ada and ben").click();
      const [left, right] = await page.locator(".pair[open] pre").all();
      expect(await left.innerText()).toContain('total -= "</pre><i>"');
      expect(await right.innerText()).toContain('acc -= "</pre><i>"');
      expect((await left.boundingBox()).y).toBe((await right.boundingBox()).y);
      await page.evaluate(axe.source);
      expect(await page.evaluate("axe.run().then(({ violations }) => violations.map(({ id }) => id))")).toEqual([]);
    } finally {
      await browser.close();
    }
  });
});
