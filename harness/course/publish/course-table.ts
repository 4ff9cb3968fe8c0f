import { stringify } from "csv-stringify/sync";
import { round } from "../../grading/score.ts";
import { textCell } from "../../reporters/cell.ts";
import type { Course } from "../course.ts";
import { expectedTest, hasUnownedWork, mayBeUnlistedGroup } from "../gradebook/missing.ts";
import { idKey } from "../intake/match.ts";
import type { Person } from "../intake/roster.ts";
import { compareText, indexBy } from "../lists.ts";
import { type FinalGrades, type Student, whyHeld } from "../marks/final-grades.ts";
import { OutputFolder } from "./output-folder.ts";
import { missingWorkOf } from "./uploads.ts";

export interface GradedLab {
  course: Course;
  final: FinalGrades;
}

/** A score, or the words for why there is none yet. Missing work has neither. */
type Cell = number | string | undefined;

interface TableRow {
  id: string;
  name?: string;
  cells: Cell[];
}

const FILE = "course.csv";

/** Writes one table of these labs' scores, with a row for each student. Returns its path and any warnings. */
export function writeCourseTable(folder: string, labs: GradedLab[]): { file: string; warnings: string[] } {
  const out = new OutputFolder(folder, undefined, []);
  out.write(FILE, courseTable(labs));
  out.finish();
  return { file: out.fileOf(FILE), warnings: out.warnings };
}

function courseTable(labs: GradedLab[]): string {
  const rows = new Map<string, TableRow>();
  const fill = (key: string, { ids: [id = ""], name }: Person, column: number, cell: Cell): void => {
    const row = rows.get(key) ?? { id, cells: [] };
    row.name ??= name;
    row.cells[column] = cell;
    rows.set(key, row);
  };
  for (const [column, { course, final }] of labs.entries()) {
    const { roster = [], lab, asked } = course;
    const missing = missingWorkOf(course, final);
    const strangers = final.students.filter((one) => one.listed === undefined || mayBeUnlistedGroup(one, one.listed));
    const givesZero = asked.zeroMissing && !hasUnownedWork(strangers, missing);
    const isExpected = expectedTest(missing.expected);
    const listedKeys = new Map(roster.map((person, at) => [person, `roster ${at}`]));
    for (const [person, key] of listedKeys) fill(key, person, column, givesZero && !isExpected(person) ? 0 : undefined);

    const people = final.students.map((student) => ({ student, ...identityOf(student, lab.id, listedKeys) }));
    const alike = indexBy(people, ({ key }) => [key]);
    for (const { student, key, person } of people) {
      const own = alike.get(key)?.length === 1 ? key : JSON.stringify([lab.id, student.id]);
      fill(own, person, column, whyHeld(student) ?? student.grade.score ?? undefined);
    }
  }
  const maxima = labs.map(({ final }) => Math.max(...final.students.map(({ grade }) => grade.maxScore)));
  const sorted = [...rows.values()].sort((a, b) => compareText(a.id, b.id) || compareText(a.name ?? "", b.name ?? ""));
  const headings = labs.map(({ course: { lab } }) =>
    /^(id|name|total|maxTotal)$/.test(lab.id) ? `${lab.id} (lab)` : lab.id,
  );
  const lines = sorted.map(({ id, name, cells }) => [
    id,
    name,
    ...labs.map((_, at) => cells[at]),
    sum(cells),
    sum(maxima),
  ]);
  return stringify([["id", "name", ...headings, "total", "maxTotal"], ...lines], { cast: { string: textCell } });
}

/** What is the same for a student in every lab. Moodle numbers them afresh for each, and a clone has its lab's name. */
function identityOf(student: Student, lab: string, listedKeys: Map<Person, string>): { key: string; person: Person } {
  const { listed, name, submitter } = student;
  if (listed !== undefined) return { key: listedKeys.get(listed) ?? "", person: listed };
  if (submitter.lms === "Moodle") {
    return {
      key: name === undefined ? `${lab} ${student.id}` : `name ${name}`,
      person: { ids: [name ?? student.id], name },
    };
  }
  const id = student.id.startsWith(lab)
    ? (student.id.slice(lab.length).match(/^[-_](.+)/s)?.[1] ?? student.id)
    : student.id;
  return { key: `id ${idKey(id)}`, person: { ids: [id], name } };
}

/** There is no total while a score is undecided. */
function sum(cells: Cell[]): number | undefined {
  if (cells.some((cell) => typeof cell === "string")) return undefined;
  return round(cells.reduce<number>((total, cell) => total + Number(cell ?? 0), 0));
}
