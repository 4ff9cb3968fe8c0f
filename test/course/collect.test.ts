import { symlinkSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { collectClass } from "../../harness/course/intake/collect-class.ts";
import { HarnessError, InputError } from "../../harness/model/errors.ts";
import { folderOf } from "../support/files.ts";
import { zipOf } from "./support.ts";

const asZip = async (files) => path.join(folderOf({ "class.zip": await zipOf(files) }), "class.zip");

/** Each student's details, with their source by path. */
async function read(location) {
  const { submissions } = await collectClass(location);
  const students = {};
  for (const { open, ...submitter } of submissions) {
    const { files, ...rest } = await open();
    students[submitter.id] = { ...submitter, ...rest, files: files.map(({ path, text }) => `${path}=${text}`) };
  }
  return students;
}

function expectClass(students, expected) {
  expect(Object.keys(students).sort()).toEqual(Object.keys(expected).sort());
  expect(students).toMatchObject(expected);
}

describe.each([
  ["unpacked", folderOf],
  ["zipped", asZip],
])("a download, %s", (_, pack) => {
  const collect = async (files) => read(await pack(files));

  test("of folders, clones and zips", async () => {
    const students = await collect({
      "lab4-ada/.git/Die.java": "history",
      "lab4-ada/src/Die.java": "a",
      "bob.zip": await zipOf({ "lab/Die.java": "b", "__MACOSX/lab/._Die.java": "x", "lab/Die.class": "x" }),
      "cy.rar": "x",
      "README.md": "",
    });
    expectClass(students, {
      "lab4-ada": { files: ["src/Die.java=a"] },
      bob: { files: ["bob.zip/lab/Die.java=b"], otherPaths: ["bob.zip/lab/Die.class"] },
      cy: { files: [], otherPaths: ["cy.rar"] },
    });
  });

  test("from Canvas", async () => {
    const students = await collect({
      "okafornia_LATE_48213_9930417_Die.java": "a",
      "okafornia_LATE_48213_9930418_1_Game.java": "b",
      "de_la_peñaluz_51_9930001_Die.java": "old",
      "de_la_peñaluz_51_9930999_Die-1.java": "new",
      "team_12_48300_9930500_Die.java": "c",
      "LATE_anon_k3Zq9_9930600_Die.java": "d",
      "vogtkai_77_text.html": "<p>",
    });
    expectClass(students, {
      48213: { name: "okafornia", markedLate: true, files: ["1_Game.java=b", "Die.java=a"] },
      51: {
        markedLate: false,
        files: ["Die-1.java=new"],
        repairs: [expect.stringContaining("uploaded after Die.java")],
      },
      48300: { name: "team_12" },
      k3Zq9: { name: undefined, markedLate: true, files: ["Die.java=d"] },
      77: { otherPaths: ["text.html"] },
    });
  });

  test("of zips that only look like Canvas's", async () => {
    const zip = await zipOf({ "Die.java": "a" });
    const students = await collect({ "ada_2026_10_lab.zip": zip, "bob_2026_10_lab.zip": zip });
    expect(Object.keys(students)).toEqual(["ada_2026_10_lab", "bob_2026_10_lab"]);
  });

  test("from Moodle", async () => {
    const students = await collect({
      "Nia Okafor_70215_assignsubmission_file/src/Die.java": "a",
      "Nia Okafor_70215_assignsubmission_onlinetext/onlinetext.html": "",
      "Kai Vogt_70216_assignsubmission_file_/Die.java": "b",
      "Luz Peña_70217_assignsubmission_file_my_Die.java": "c",
      "Participant_70218_assignsubmission_file/Die.java": "d",
    });
    expectClass(students, {
      70215: { name: "Nia Okafor", files: ["src/Die.java=a"] },
      70216: { files: ["Die.java=b"] },
      70217: { name: "Luz Peña", files: ["my_Die.java=c"] },
      70218: { name: undefined },
    });
  });

  test("from Blackboard", async () => {
    const [first, second] = ["06-21-04-11", "07-08-00-00"].map((time) => `Lab_4_n_okafor_attempt_2026-10-${time}`);
    const students = await collect({
      [`${first}_Die.java`]: "old",
      [`${second}_Die20(1).java`]: "new",
      [`${second}.txt`]: `Name: Nia Okafor (n_okafor)\r\nFiles:\r\n\tOriginal filename: Die (1).java\r\n\tFilename: ${second}_Die20(1).java\r\n`,
      "Lab_4_n_okafor_attempt_2026-10-09-10-00-00.txt": "Name: Nia Okafor (n_okafor)\nComments:\nSorry!",
      "Lab_4_kvogt_attempt_2026-10-06-10-00-00_Die.java": "b",
    });
    expectClass(students, {
      n_okafor: {
        name: "Nia Okafor",
        submitted: "2026-10-07T08:00:00",
        files: ["Die (1).java=new"],
        repairs: ["Of 2 attempts, only the latest was graded."],
      },
      kvogt: { files: ["Die.java=b"] },
    });
  });

  test("from Brightspace, in a wrapping folder", async () => {
    const students = await collect({
      "Lab 4/61877-240931 - Nia Okafor - Oct 6, 2026 904 PM/Die.java": "old",
      "Lab 4/61877-240931 - Nia Okafor - Oct 10, 2026 1204 AM/Die.java": "new",
      "Lab 4/61878-240931 - Vogt - Lind, Kai - 6 October 2026 2104 - Die - Copy.java": "b",
      "Lab 4/61879-240931 - Luz Peña - 6 de octubre de 2026 2104/Die.java": "c",
      "Lab 4/61879-240931 - Luz Peña - 7 de octubre de 2026 2104/Die.java": "d",
      "Lab 4/index.html": "",
    });
    expectClass(students, {
      61877: { name: "Nia Okafor", submitted: "2026-10-10T00:04:00", files: ["Die.java=new"] },
      61878: { name: "Vogt - Lind, Kai", submitted: "2026-10-06T21:04:00", files: ["Die - Copy.java=b"] },
      61879: { submitted: undefined, files: [expect.stringMatching(/=c$/), expect.stringMatching(/=d$/)] },
    });
  });

  test("from Gradescope, with a group", async () => {
    const students = await collect({
      "assignment_5_export/submission_1/Die.java": "a",
      "assignment_5_export/submission_2/Die.java": "b",
      "assignment_5_export/submission_metadata.yml": `---
submission_1:
  :submitters:
  - :name: Nia Okafor
    :sid: 00417
  - :name: Kai Vogt
    :sid:
    :email: kai@example.edu
  :created_at: 2026-10-06 21:04:11.250113000 -04:00
...
submission_2:
  :submitters:
`,
    });
    expectClass(students, {
      "00417": { name: "Nia Okafor", submitted: "2026-10-06T21:04:11.250113000-04:00", files: ["Die.java=a"] },
      "kai@example.edu": { files: ["Die.java=a"] },
      submission_2: { files: ["Die.java=b"] },
    });
  });
});

test("a zipped folder of students is a class, and a class of one is not mistaken for it", async () => {
  const wrapped = await asZip({ "lab/ada/Die.java": "a", "lab/bob/Die.java": "b" });
  expect(Object.keys(await read(wrapped))).toEqual(["ada", "bob"]);
  expect(Object.keys(await read(await asZip({ "ada/src/Die.java": "a", "ada/test/T.java": "" })))).toEqual(["ada"]);
  expect(Object.keys(await read(folderOf({ "ada/v1/Die.java": "a", "ada/v2/Die.java": "b" })))).toEqual(["ada"]);
});

test("a bad archive is refused with its cause, and the rest of the class is read", async () => {
  const good = await zipOf({ "Die.java": "class Die {}" }, { compress: false });
  let nested = good;
  for (let depth = 0; depth < 3; depth++) nested = await zipOf({ "inner.zip": nested });
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [`A${index}.java`, ""]));
  const students = await read(
    await asZip({
      "good/Die.java": "a",
      "good/backup.zip": "broken",
      "cut.zip": good.subarray(0, 60),
      "flipped.zip": Buffer.from(good.toString("latin1").replace("class", "clasz"), "latin1"),
      "leaves.zip": await zipOf({ "../Die.java": "a" }),
      "leaves-too/../../Die.java": "a",
      "big.zip": await zipOf({ "Die.java": " ".repeat(2 ** 20 + 1) }),
      "many.zip": await zipOf(many),
      "nested.zip": nested,
    }),
  );
  const refused = (text) => ({ files: [], refusal: expect.stringContaining(text) });
  expectClass(students, {
    good: { files: ["Die.java=a"], repairs: [expect.stringContaining("backup.zip could not be opened")] },
    cut: refused("cut short"),
    flipped: refused("checksum"),
    leaves: refused("leads outside"),
    "leaves-too": refused("leads outside"),
    big: refused("limit of 1 MB"),
    many: refused("limit of 5000 source files"),
    nested: refused("3 archives inside each other"),
  });
});

test.skipIf(process.platform === "win32")("links are never followed, on disk or in a zip", async () => {
  const outside = folderOf({ "Die.java": "secret" });
  const folder = folderOf({ "ada/notes.txt": "", "cy.zip": await zipOf({ "Die.java": outside }, { mode: 0o120777 }) });
  symlinkSync(path.join(outside, "Die.java"), path.join(folder, "ada/Die.java"));
  symlinkSync(outside, path.join(folder, "bob"));
  const [ada, bob, cy] = (await collectClass(folder)).submissions;
  expect(await ada.open()).toMatchObject({ files: [], repairs: ["Die.java is a link, and links are not followed."] });
  await expect(bob.open()).rejects.toThrow(HarnessError);
  expect((await cy.open()).files).toEqual([]);
});

test("source is decoded as editors save it", async () => {
  const text = "// “é”\r\nclass A {}";
  const { files, repairs } = await readSubmission(
    folderOf({
      "A.java": `\ufeff${text}`,
      "B.java": Buffer.from(`\ufeff${text}`, "utf16le"),
      "C.java": Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
      "D.java": Buffer.from("// \x93\xe9\x94\rclass A {}", "latin1"),
    }),
  );
  expect(files.map((file) => file.text)).toEqual(Array(4).fill("// “é”\nclass A {}"));
  expect(repairs.map((repair) => repair.split(" ")[0])).toEqual(["B.java", "C.java", "D.java"]);
});

test("source in UTF-16 without a byte order mark goes to a person", async () => {
  const { refusal } = await readSubmission(folderOf({ "A.java": Buffer.from("class A {}", "utf16le") }));
  expect(refusal).toMatch(/^A\.java .* Save it as UTF-8/);
});

test("in a student's own folder, the zip made for handing in is ignored", async () => {
  const folder = folderOf({ "Die.java": "new", "hand-in.zip": await zipOf({ "Die.java": "old" }) });
  expect((await readSubmission(folder)).files.map(({ text }) => text)).toEqual(["new"]);
});

test("a class that isn't there, or isn't a zip, is bad input", async () => {
  const folder = folderOf({ "class.zip": "<html>Please log in" });
  await expect(collectClass(path.join(folder, "class.zip"))).rejects.toThrow(/neither a folder nor a whole zip/);
  await expect(collectClass(path.join(folder, "nothing"))).rejects.toThrow(InputError);
});
