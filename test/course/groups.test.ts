import { describe, expect, test } from "vitest";
import { fillGradebook } from "../../harness/course/gradebook/fill.ts";
import { readGradebook } from "../../harness/course/gradebook/read.ts";
import { collectClass } from "../../harness/course/intake/collect-class.ts";
import { readRoster } from "../../harness/course/intake/roster.ts";
import { finalGrades, whyHeld } from "../../harness/course/marks/final-grades.ts";
import { readMarks } from "../../harness/course/marks/read.ts";
import { feedbackArchive } from "../../harness/course/publish/feedback-archive.ts";
import { checkUploads } from "../../harness/course/upload-options.ts";
import { folderOf } from "../support/files.ts";
import { fileOf, gradeOf } from "./support.ts";

const LAB = { id: "lab", title: "Lab" };

/** Grades a download of these names. The first scores 1, the second 2 and so on, with `more` for other checks. */
async function run(names: string[], { roster, book, marks, more = {} }) {
  const { submissions } = await collectClass(folderOf(Object.fromEntries(names.map((name) => [name, ""]))));
  const grades = submissions.map(({ id }) =>
    gradeOf(id, { a: ["passed", names.findIndex((name) => name.includes(id)) + 1], ...more }),
  );
  const gradebook = book && readGradebook(fileOf(book), LAB);
  const people = roster && readRoster(fileOf(roster));
  const final = finalGrades(grades, {
    submitters: submissions,
    roster: people,
    gradebook: gradebook?.people,
    marks: marks && readMarks(fileOf(marks), LAB),
  });
  const scores = Object.fromEntries(final.students.map((one) => [one.id, whyHeld(one) ?? one.grade.score]));
  const fill = (options = {}) => fillGradebook(gradebook, final.students, options);
  const check = (options = {}) => checkUploads(options, submissions, people, gradebook);
  return { ...final, scores, fill, check };
}

const moodle = (...names: string[]) => names.map((name) => `${name}_assignsubmission_file/A.ts`);
const PAIRS = "id,name,Group\nada,Ada S,Red\nben,Ben S,Red\ncleo,Cleo S,Team 2\ndev,Dev S,Team 2\neve,Eve S,Team 2\n";

describe("a roster's groups", () => {
  test("share a member's submission, or one that is named after the group", async () => {
    const all = { ada: 1, ben: 1, cleo: 2, dev: 2, eve: 2 };
    expect((await run(["ben/A.ts", "team_2/A.ts"], { roster: PAIRS })).scores).toEqual(all);
    expect((await run(["lab-4-red/A.ts", "lab-4-team-2/A.ts"], { roster: PAIRS })).scores).toEqual(all);
  });

  test("leave a member their own submission", async () => {
    const { scores } = await run(["Team 2/A.ts", "dev/A.ts"], { roster: PAIRS });
    expect(scores).toEqual({ cleo: 1, dev: 2, eve: 1 });
  });

  test("don't choose between two submissions, and the third member gets no zero", async () => {
    const book = "id,Lab\nada,\nben,\ncleo,\ndev,\neve,\n";
    const found = await run(["ada/A.ts", "cleo/A.ts", "dev/A.ts"], { roster: PAIRS, book });
    expect(found.warnings).toEqual([expect.stringMatching(/^Team 2 has more than one.*no score: Eve S \(eve\)/)]);
    const { bytes } = found.fill({ zeroMissing: { expected: found.expected } });
    expect(String(bytes)).toBe("id,Lab\nada,1\nben,1\ncleo,2\ndev,3\neve,\n");
  });

  test("are not shared where they are plainly sections", async () => {
    const roster = "id,Group\nada,A\nben,A\ncleo,B\ndev,B\neve,C\nfay,C\n";
    const names = ["ada", "ben", "cleo", "dev", "eve"].map((id) => `${id}/A.ts`);
    expect(await run(names, { roster })).toMatchObject({
      missing: ["fay"],
      warnings: [expect.stringContaining("alone")],
    });
  });

  test("are not shared if Canvas's download disagrees with them", async () => {
    const roster = "id,name,group\n101,Ada S,Blue\n102,Ben S,Red\n103,Cleo S,Blue\n";
    const { scores, warnings } = await run(["red_101_9001_A.ts"], { roster });
    expect([scores, warnings]).toEqual([{ 101: 1 }, [expect.stringContaining("not listed in Red")]]);
  });
});

describe("marks for a group", () => {
  const mark = (rows: string) =>
    run(["ada/A.ts"], {
      roster: PAIRS,
      more: { look: ["review", 5] },
      marks: `id,check,points,group member\n${rows}`,
    });

  test.each([
    ["ada,look,4,all", { ada: 5, ben: 5 }],
    ["Red,look,4,", { ada: 5, ben: 5 }],
    ["ada,look,4,all\nada,look,2,ada", { ada: 3, ben: 5 }],
    ["ada,look,4,all\nada,(total),9,all\nben,(total),0,", { ada: 9, ben: 0 }],
    ["ada,look,4,ben", { ada: "waiting for a mark", ben: 5 }],
    ["ada,look,4,all\nada,look,7,ben", { ada: 5, ben: "a mark is flagged" }],
    ["ada,look,4,all\nada,look,1,cleo", { ada: "a mark is flagged", ben: "a mark is flagged" }],
    ["ada,look,4,", { ada: "a mark is flagged", ben: "a mark is flagged" }],
  ])("%j", async (rows, scores) => {
    expect((await mark(rows)).scores).toEqual(scores);
  });

  test("a member's row doesn't count for the submission when the groups are not given", async () => {
    const { scores } = await run(["ada/A.ts"], { marks: "id,check,points,group member\nada,(total),0,ben" });
    expect(scores).toEqual({ ada: "a mark is flagged" });
  });
});

describe("Moodle", () => {
  test("a group's number is never taken for a participant's, even with no Group column", async () => {
    const book = "Identifier,Full name,Grade\nParticipant 12,Alfred Team,\nParticipant 13,Cleo Sample,\n";
    const found = await run(moodle("Team Red_12", "Cleo Sample_13"), { book });
    expect(String(found.fill().bytes)).toBe(book.replace("Sample,", "Sample,2"));
    const source = { lists: [readRoster(fileOf(book))], pageOf: async () => "" };
    const { files, leftOut } = await feedbackArchive("Moodle", found.students, source);
    expect([files, ...leftOut.values()]).toEqual([1, ["Team Red (12)"]]);
    expect((await run(moodle("Team Red_12"), { book })).check).toThrow(/no submission matches.*Group column/);
  });

  test("an anonymous worksheet gives each member the group's score, and nobody an unlisted group's", async () => {
    const book = (cell) => `Identifier,Group,Grade\nParticipant 12,Red_1,${cell}\nParticipant 13,Blue,\n`;
    const found = await run(moodle("Red 1_13", "Gone_12"), { book: book("") });
    expect(String(found.fill().bytes)).toBe(book("1"));
    expect(new Set(found.students.map(({ id }) => id)).size).toBe(2);
  });

  test.each([
    ["ID,Vollständiger Name,Gruppe,Bewertung,Bestwertung", "Teilnehmer/in"],
    ["Identifiant,Nom complet,Groupe,Note,Note maximale", "Participant"],
    ["Identificador,Nombre completo,Grupo,Calificación,Calificación máxima", "Participante"],
  ])("a worksheet with the headings %s is filled", async (header, word) => {
    const book = (cell) => `${header}\n${word}7,Ada Sample,Rot,${cell},"2,50"\n`;
    const found = await run(moodle("Rot_3"), { book: book("") });
    expect(String(found.fill({ scale: true }).bytes)).toBe(book('"2,5"'));
    expect(found.scores).toEqual({ 7: 1 });
  });

  test.each(["\n", "\r\n"])("feedback goes into its column, wherever that is (%j)", async (end) => {
    const book = (text, score) =>
      [
        "Feedback comments,Email address,Identifier,Group,Grade",
        "",
        `${text},a@example.edu,Participant 7,Red,${score}`,
      ].join(end);
    const found = await run(moodle("Red_3"), { book: book('"Hi, Ada"', "") });
    const filled = book('"Hi, Ada<br><br>[Feedback from labgrade]<br>a&#60;b<br>[End of feedback from labgrade]"', 1);
    expect([found.scores, String(found.fill({ feedbackOf: () => "a<b" }).bytes)]).toEqual([{ 7: 1 }, filled]);
  });

  test("a worksheet in another language is refused with the languages that would do", () => {
    const book = fileOf("Tunniste,Koko nimi,Arvosana\nOsallistuja7,Ada Sample,\n");
    expect(() => readGradebook(book, LAB, "Arvosana")).toThrow(/English/);
  });
});

describe("a zero for missing work", () => {
  const book = "id,Lab\nada,\nben,\ncleo,EX\ndev,3\neve,\n";
  const zeroed = async (names: string[]) => {
    const found = await run(names, { book, marks: "id,check,points,extension\neve,(total),,2 days" });
    return found.fill({ zeroMissing: { expected: found.expected } }).zeroed;
  };

  test("spares the excused, those with a score and those with an extension", async () => {
    expect(await zeroed(["ada/A.ts"])).toEqual(["ben"]);
  });

  test("waits while a Canvas submission is under a name that may be a group's", async () => {
    const book = 'Student,ID,Lab (7)\n"Sample, Ada",101,\n"Sample, Ben",102,\n';
    const fill = async (name) =>
      (await run([`${name}_101_9001_A.ts`], { book })).fill({ zeroMissing: { expected: [] } });
    expect(await fill("teamred")).toMatchObject({ zeroed: [], warnings: [expect.stringContaining("may be groups")] });
    expect(await fill("sampleada")).toMatchObject({ zeroed: ["Sample, Ben (102)"], warnings: [] });
  });

  test("waits while some work matches nobody", async () => {
    expect(await zeroed(["ada/A.ts", "benny/A.ts"])).toEqual([]);
  });
});

test("options that can't be met are refused", async () => {
  const { check } = await run(["ada/A.ts"], { book: "id,Lab\nada,\n" });
  expect(() => check({ scale: true })).toThrow(/nothing says what "Lab" is out of/);
  expect(() => check({ feedback: true })).toThrow(/--feedback needs a download from/);
  const percent = fileOf("Username,Lab [Total Pts: 10 Percentage] |5\nada,\n");
  expect(() => readGradebook(percent, LAB)).toThrow(/doesn't hold points/);
});

test("Canvas's numbered files are kept apart where the lab or the student's code knows them by those names", async () => {
  const files = {
    "part-1": "",
    "part-2": 'import "./aid-1";\nimport "./aid-2";',
    "aid-1": "",
    "aid-2": "",
    "part-1-3": "",
  };
  const download = Object.entries(files).map(([name, text], at) => [`ada_101_900${at}_${name}.ts`, text]);
  const { submissions } = await collectClass(folderOf(Object.fromEntries(download)), ["part-1", "part-2"]);
  const { files: kept } = await submissions[0].open();
  expect(kept.map(({ name }) => name).sort()).toEqual(["aid-1.ts", "aid-2.ts", "part-1-3.ts", "part-2.ts"]);
});
