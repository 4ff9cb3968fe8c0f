import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import AdmZip from "adm-zip";
import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { expect, test } from "vitest";
import { zipOf } from "../course/support.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf, writeFiles } from "../support/files.ts";

// In each class Ada and Ben are a group, Cleo is late and fails the hidden check, and Dev hands in nothing.

const SPEC = `formatVersion: 1
lab: word
title: Word
reference: reference
submit: [Word]
deadline: { due: 2027-03-05 23:59, zone: America/New_York, percentPerDay: 10 }
checks:
  - { id: word, name: It has the <word> für you, points: 6, steps: [{ call: word(), returns: tea }] }
  - { id: secret, name: Secret, hidden: true, points: 4, steps: [{ call: twice(4321), returns: 8642 }] }
`;
const RIGHT = 'export const word = () => "tea";\nexport const twice = (n: number) => 2 * n;\n';
const WRONG = RIGHT.replace("2 * n", "n");

// The classes share one folder of reports, so that its cache spares most of them the compiler.
const cwd = folderOf({ "lab.yaml": SPEC, "reference/typescript/Word.ts": RIGHT });
const at = (file: string) => path.join(cwd, file);
const read = (file: string) => readFileSync(at(file), "utf8");
const rowsOf = (text: string, options = {}) => parse(text, { bom: true, columns: true, ...options });
const unzip = (zip) => Object.fromEntries(new AdmZip(zip).getEntries().map((one) => [one.entryName, one.getData()]));
const archive = () => unzip(at("out/feedback-upload.zip"));

async function start(download, files) {
  rmSync(at("marks.csv"), { force: true });
  writeFiles(cwd, { "class.zip": await zipOf(download), ...files });
}

async function grade(...args: string[]) {
  const command = ["grade", "lab.yaml", "class.zip", "--out", "out", "--marks", "marks.csv", ...args];
  const { exitCode, all } = await labgrade(command, { cwd });
  expect(exitCode, all).toBe(0);
  return all;
}

/** Fills in rows of the marks file, each found by its name. */
function mark(changes) {
  const rows = rowsOf(read("marks.csv")).map((row) => ({ ...row, ...changes[row.name] }));
  writeFiles(cwd, { "marks.csv": stringify(rows, { header: true }) });
}

test("Canvas, with its export of the groups", async () => {
  await start(
    {
      "team_12_48101_99001_Word.ts": RIGHT,
      "samplecleo_LATE_48103_99002_lab.zip": await zipOf({ "Word.ts": WRONG }),
    },
    {
      "groups.csv": `name,canvas_user_id,user_id,login_id,sections,group_name,canvas_group_id,group_id
"Sample, Ada",48101,1,ada,A,Team_12,7,\n"Sample, Ben",48102,2,ben,A,Team_12,7,
"Sample, Cleo",48103,3,cleo,A,,,\n"Sample, Dev",48104,4,dev,A,,,\n`,
      "book.csv": `Student,ID,SIS Login ID,Section,Quiz (70),Word (71)\n    Points Possible,,,,5.00,20.00
"Sample, Ada",48101,ada,A,1,\n"Sample, Ben",48102,ben,A,2,\n"Sample, Cleo",48103,cleo,A,3,\n"Sample, Dev",48104,dev,A,4,\n`,
    },
  );
  const args = ["--roster", "groups.csv", "--gradebook", "book.csv", "--feedback", "--scale"];
  expect(await grade(...args)).toContain("Left out, marked LATE, with no time: Sample, Cleo (48103)");
  mark({
    Team_12: { comment: "Good work, both." },
    "Sample, Ada": { points: "7", comment: "Ada missed the demo." },
    "Sample, Cleo": { submitted: "2027-03-06T09:00" },
  });
  const printed = await grade(...args, "--zero-missing");

  expect(read("out/gradebook-upload-canvas.csv").split("\n")).toEqual([
    "Student,ID,SIS Login ID,Section,Word (71)",
    '"Sample, Ada",48101,ada,A,14',
    '"Sample, Ben",48102,ben,A,20',
    '"Sample, Cleo",48103,cleo,A,10.8',
    '"Sample, Dev",48104,dev,A,0',
    "",
  ]);
  expect(read("out/gradebook-upload.csv")).toContain('"Sample, Ben",48102,ben,A,2,20\n');
  expect(printed).toMatch(/To upload +out.gradebook-upload-canvas\.csv/);
  expect(printed).toMatch(/late policy in Canvas.*: Sample, Cleo \(48103\)\./);
  expect(read("out/students/48101.html")).toContain("Ada missed the demo.");
  expect(read("out/students/48102.html")).toMatch(/Good work, both\..*twice/s);
  expect(read("out/students/48102.html")).not.toContain("demo");

  // Canvas would take the 12 in the group's name for the user id.
  const files = archive();
  expect(Object.keys(files)).toEqual(["team_n12_48101_99001_Word.ts", "samplecleo_LATE_48103_99002_lab.zip"]);
  const [team, zip] = Object.values(files);
  expect(String(team)).toMatch(/^Word: 10 \/ 10\n.*Good work, both\./s);
  expect(String(team)).not.toMatch(/demo|set to/);
  const cleo = String(unzip(zip)["feedback.txt"]);
  expect(cleo).toMatch(/^Word: 5\.4 \/ 10\n.*1 day late/s);
  expect(cleo).not.toContain("4321");
});

test("Moodle, where each group has the number of a student in the other", async () => {
  const row = (id, name, group, feedback = "") => `"Participant ${id}",${name} Sample,${group},,10.00,-,${feedback}\n`;
  await start(
    { "Team Red_13_assignsubmission_file/Word.ts": RIGHT, "Team Blue_12_assignsubmission_file/Word.ts": WRONG },
    {
      "book.csv":
        "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade),Feedback comments\n" +
        row(11, "Ada", "Team Red", '"See me, ""soon""."') +
        row(12, "Ben", "Team Red") +
        row(13, "Cleo", "Team Blue") +
        row(14, "Dev", "Team Green", "Where is it?"),
    },
  );
  // Marks that were given before the groups were known stay with the submission.
  await grade();
  mark({ "Team Blue": { submitted: "2027-03-07T09:00" } });
  await grade("--gradebook", "book.csv", "--feedback");

  const rows = rowsOf(read("out/gradebook-upload.csv"));
  expect(rows.map(({ Grade }) => Grade)).toEqual(["10", "10", "4.8", ""]);
  const [ada, , cleo, dev] = rows.map((one) => one["Feedback comments"]);
  expect(ada).toMatch(/^See me, "soon"\.<br>.*Word: 10 \/ 10.*the &#60;word&#62; f&#252;r you/);
  expect([cleo.includes("2 days late"), cleo.includes("4321"), dev]).toEqual([true, false, "Where is it?"]);
  const files = archive();
  expect(Object.keys(files).sort()).toEqual(
    ["Ada Sample_11", "Ben Sample_12", "Cleo Sample_13"].map((who) => `${who}_assignsubmission_file/feedback.html`),
  );
  expect(String(files["Ben Sample_12_assignsubmission_file/feedback.html"])).toBe(read("out/students/12.html"));
  expect(read("out/students/12.html")).toMatch(/Ben Sample.*Team Red/s);
  expect(existsSync(at("out/gradebook-upload-canvas.csv"))).toBe(false);

  // A worksheet that has been through Moodle gets the new feedback in place of the old.
  writeFiles(cwd, { "book.csv": read("out/gradebook-upload.csv") });
  await grade("--gradebook", "book.csv", "--feedback", "--release");
  const again = rowsOf(read("out/gradebook-upload.csv")).map((one) => one["Feedback comments"]);
  expect(again[0]).toMatch(/^See me/);
  expect([again[2].split("Word: ").length, again[2].includes("4321")]).toEqual([2, true]);
});

test("Brightspace, with student numbers and a roster's groups", async () => {
  const group = "9001-77 - Team Red - Ada Sample - Mar 5, 2027 900 AM";
  const late = "303-77 - Cleo Sample 1000303 - Mar 7, 2027 900 AM";
  const book = (...scores) =>
    `OrgDefinedId,Word Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator\n${scores.map((score, row) => `#100030${row + 1},${score},#\n`).join("")}`;
  await start(
    {
      [`${group}/Word.ts`]: RIGHT,
      "303-77 - Cleo Sample 1000303 - Mar 4, 2027 900 AM/Word.ts": RIGHT,
      [`${late}/Word.ts`]: WRONG,
    },
    {
      "groups.csv":
        "Student ID,Name,Group\n1000301,Ada Sample,Team Red\n1000302,Ben Sample,team red\n1000303,Cleo Sample,-\n1000304,Dev Sample,-\n",
      "book.csv": book("", "", "", ""),
    },
  );
  await grade("--roster", "groups.csv", "--gradebook", "book.csv", "--feedback");
  expect(read("out/gradebook-upload.csv")).toBe(book(10, 10, 4.8, ""));
  const files = archive();
  expect(Object.keys(files)).toEqual([`${late}/feedback.html`, `${group}/feedback.html`]);
  expect(String(files[`${late}/feedback.html`])).toBe(read("out/students/303.html"));
  expect(String(files[`${group}/feedback.html`])).toContain("Team Red");
});

test("Blackboard, whose feedback goes in the gradebook", async () => {
  const line = (...cells) => `${cells.map((cell) => `"${cell}"`).join("\t")}\n`;
  const column = "Word [Total Pts: 100 Score] |526963";
  const book =
    line("Last Name", "First Name", "Username", column, "Feedback to Learner", "Feedback Format") +
    ["Ada", "Ben", "Cleo"].map((name) => line("Sample", name, name.toLowerCase(), "Needs Grading", "", "")).join("") +
    line("Sample", "Dev", "dev", "", "", "");
  await start(
    {
      "Word_Team Red_attempt_2027-03-05-09-00-00_Word.ts": RIGHT,
      "Word_cleo_attempt_2027-03-06-09-00-00_Word.ts": WRONG,
    },
    {
      "groups.csv": "Username,Group\nada,Team Red\nben,Team Red\ncleo,\ndev,\n",
      "book.xls": Buffer.from(`\ufeff${book}`, "utf16le"),
    },
  );
  const printed = await grade(
    "--roster",
    "groups.csv",
    "--gradebook",
    "book.xls",
    "--feedback",
    "--scale",
    "--zero-missing",
  );
  expect(printed).toContain(`3 scores filled into "${column}"\n`);
  expect(printed).toMatch(/To upload +out.gradebook-upload\.xls/);
  const rows = rowsOf(readFileSync(at("out/gradebook-upload.xls"), "utf16le"), { delimiter: "\t" });
  expect(
    rows.map((row) => [row[column], row["Feedback Format"], /Word: [^<]*/.exec(row["Feedback to Learner"])?.[0]]),
  ).toEqual([
    ["100", "SMART_TEXT", "Word: 10 / 10"],
    ["100", "SMART_TEXT", "Word: 10 / 10"],
    ["54", "SMART_TEXT", "Word: 5.4 / 10"],
    ["0", "", undefined],
  ]);
  expect(existsSync(at("out/feedback-upload.zip"))).toBe(false);
});

test("grading every lab writes a table of the course", async () => {
  const manual = (id) =>
    `formatVersion: 1\nlab: ${id}\nreference: ../reference\nsubmit: [Word]\nchecks: [{ id: look, name: Look, points: 5, manual: Look. }]\n`;
  const course = folderOf({
    "specs/one.yaml": manual("one"),
    "specs/two.yaml": manual("two"),
    "reference/typescript/Word.ts": RIGHT,
    ...Object.fromEntries(
      ["one/one-ada", "one/one-ben", "two/two-ada"].map((who) => [`submissions/${who}/Word.ts`, RIGHT]),
    ),
    "marks/one.csv": "id,check,points\none-ada,look,4\n",
    "marks/two.csv": "id,check,points\ntwo-ada,look,2.5\n",
    "roster.csv": "GitHub,Name\nada,Ada Sample\nben,Ben Sample\ndev,=Dev\n",
  });
  const table = async (...args) => {
    const { exitCode, all } = await labgrade(["grade", ...args], { cwd: course });
    expect(exitCode, all).toBe(0);
    return readFileSync(path.join(course, "reports/course.csv"), "utf8").split("\n");
  };
  const header = "id,name,one,two,total,maxTotal";
  expect(await table()).toEqual([header, "ada,,4,2.5,6.5,10", "ben,,waiting for a mark,,,10", ""]);
  expect(await table("--roster", "roster.csv", "--zero-missing")).toEqual([
    header,
    "ada,Ada Sample,4,2.5,6.5,10",
    "ben,Ben Sample,waiting for a mark,0,,10",
    "dev,'=Dev,0,0,0,10",
    "",
  ]);
});
