import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { zipOf } from "../course/support.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";

// A library can work in the source and fail in the bundle, so every layout goes through the built command here.
// The details of each are tested in course/collect.test.ts.

const SPEC = `formatVersion: 1
lab: word
reference: reference
submit: [Word]
deadline: { due: 2027-03-05 23:59, zone: America/New_York, percentPerDay: 10 }
checks: [{ id: word, name: It has the word, points: 10, steps: [{ call: word(), returns: café }] }]
`;
const RIGHT = 'export const word = () => "café";\n';
const WRONG = 'export const word = () => "tea";\n';

const LAYOUTS = {
  "folders and zips": [
    { "ada/src/Word.ts": Buffer.from(`\ufeff${RIGHT}`, "utf16le"), "ben.zip": await zipOf({ "Word.ts": WRONG }) },
    { ada: 10, ben: 0 },
  ],
  Canvas: [
    { "sampleada_101_9001_Word.ts": RIGHT, "sampleben_102_9002_Word.ts": WRONG },
    { "101 sampleada": 10, "102 sampleben": 0 },
  ],
  Moodle: [
    { "Ada Sample_201_assignsubmission_file/Word.ts": RIGHT, "Ben Sample_202_assignsubmission_file/Word.ts": WRONG },
    { "201 Ada Sample": 10, "202 Ben Sample": 0 },
  ],
  Blackboard: [
    {
      "Word_ada_attempt_2027-03-06-09-00-00.txt": "Name: Ada Sample (ada)\r\n",
      "Word_ada_attempt_2027-03-06-09-00-00_Word.ts": RIGHT,
      "Word_ben_attempt_2027-03-05-09-00-00_Word.ts": WRONG,
    },
    { "ada Ada Sample": 9, ben: 0 },
  ],
  Brightspace: [
    {
      "301-77 - Ada Sample - Mar 7, 2027 900 AM/Word.ts": RIGHT,
      "302-77 - Ben Sample - Mar 5, 2027 900 AM/Word.ts": WRONG,
      "index.html": "",
    },
    { "301 Ada Sample": 8, "302 Ben Sample": 0 },
  ],
  Gradescope: [
    {
      "assignment_5_export/submission_1/Word.ts": RIGHT,
      "assignment_5_export/submission_2/Word.ts": WRONG,
      "assignment_5_export/submission_metadata.yml": `---
submission_1:
  :submitters:
  - :name: Ada Sample
    :sid: '401'
  :created_at: 2027-03-08 09:00:00.000000000 -05:00
submission_2:
  :submitters:
  - :name: Ben Sample
    :sid: '402'
`,
    },
    { "401 Ada Sample": 7, "402 Ben Sample": 0 },
  ],
};

// The layouts share one folder of reports, so that its cache spares most of them the compiler.
const cwd = folderOf({ "lab.yaml": SPEC, "reference/typescript/Word.ts": RIGHT });
const read = (file: string) => readFileSync(path.join(cwd, "out", file), "utf8");

test.each(Object.entries(LAYOUTS))("a download of %s is graded into every report", async (_, [files, scores]) => {
  writeFiles(cwd, { "class.zip": await zipOf(files) });
  const args = ["grade", "lab.yaml", "class.zip", "--out", "out", "--report", "junit,markdown"];
  const { exitCode, all } = await labgrade(args, { cwd });
  expect(exitCode, all).toBe(0);
  const { submissions } = JSON.parse(read("results.json"));
  const found = submissions.map(({ id, name = "", score }) => [`${id} ${name}`.trim(), score]);
  expect(Object.fromEntries(found)).toEqual(scores);
  for (const { id, name = id } of submissions) {
    for (const report of ["scores.csv", "summary.md", "index.html", `staff/${id}.html`])
      expect(read(report), report).toContain(name);
    expect(read("junit.xml")).toContain(`<testsuite name="${id}"`);
    expect(read(`students/${id}.html`)).toContain("It has the word");
  }
});
