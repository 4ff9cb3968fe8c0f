import type { CheckResult, Grade } from "../../model/grade.ts";
import { placeIn, TOTAL } from "../../model/mark-rows.ts";
import { listOf } from "../../model/text.ts";
import { idKey } from "../intake/match.ts";
import { areSame, indexBy } from "../lists.ts";
import { ALL } from "./columns.ts";
import type { Mark } from "./read.ts";
import { type Item, pointsAfter, type Rubric } from "./rubric.ts";

/** One submission's rows of the marks file. */
export interface StudentMarks {
  /** The automatic grade, before any mark is applied. */
  grade: Grade;
  marks: Mark[];
  rubric: Rubric;
  /** Why a mark doesn't count, and what to do about it. */
  flags: Map<Mark, string>;
  /** Who shares the submission, if it is a group's. */
  members: Member[];
  /** Whom each row is for, other than the rows that are for everyone. */
  memberOf: Map<Mark, Member | undefined>;
}

export interface Member {
  id: string;
  name?: string;
}

/**
 * Sorts the rows by submission. `groups` has the members of each shared submission, by its id. `earlier` has the same
 * class under another version of the file, and is kept for each submission whose rows are the same.
 */
export function marksByStudent(
  grades: Grade[],
  { marks, rubric }: { marks: Mark[]; rubric: Rubric } = { marks: [], rubric: () => [] },
  groups: Map<string, Member[]> = new Map(),
  earlier?: Map<string, StudentMarks>,
): StudentMarks[] {
  const byId = indexBy(grades, ({ id }) => [idKey(id)]);
  const byMember = indexBy(grades, ({ id }) => (groups.get(id) ?? []).map((member) => idKey(member.id)));
  const byGroupName = indexBy(grades, ({ id, name }) => (groups.has(id) && name ? [idKey(name)] : []));
  const byGrade = indexBy(marks, ({ id }) => {
    const alike = byId.get(idKey(id)) ?? byMember.get(idKey(id)) ?? byGroupName.get(idKey(id)) ?? [];
    return alike.length === 1 ? alike : alike.filter((grade) => grade.id === id);
  });
  return grades.map((grade) => {
    const own = byGrade.get(grade) ?? [];
    const known = earlier?.get(grade.id);
    if (known?.rubric === rubric && areSame(known.marks, own)) return known;
    const members = groups.get(grade.id) ?? [];
    const memberOf = new Map(
      own.flatMap((mark) => {
        const wanted = mark.member ?? (!byId.has(idKey(mark.id)) && byMember.has(idKey(mark.id)) ? mark.id : ALL);
        return wanted === ALL ? [] : [[mark, members.find(({ id }) => idKey(id) === idKey(wanted))] as const];
      }),
    );
    const memberFlagOf = (mark: Mark): string | undefined => {
      if (!isFilled(mark)) return undefined;
      if (memberOf.has(mark) && memberOf.get(mark) === undefined) {
        return `No member of this submission's group has the id "${mark.member}". Correct it, or give the list of groups.`;
      }
      // A row that labgrade wrote has a code, and is about the submission.
      const isTyped = mark.member === undefined && mark.code === "" && !memberOf.has(mark);
      if (!isTyped || members.length === 0 || !byMember.has(idKey(mark.id))) return undefined;
      return `${mark.id} is the id of both a group and a student. Put "${ALL}" under "group member", or use the student's own row.`;
    };
    const flags = own.flatMap((mark) => {
      const alike = own.filter(
        (other) => memberOf.has(other) === memberOf.has(mark) && memberOf.get(other) === memberOf.get(mark),
      );
      const flag = memberFlagOf(mark) ?? flagOf(mark, { grade, rubric }, alike);
      return flag === undefined ? [] : [[mark, flag] as const];
    });
    return { grade, marks: own, rubric, flags: new Map(flags), members, memberOf };
  });
}

/** The rows that count for one member, or with no member for the whole group. A member's own come first, and so win. */
export function marksFor(all: StudentMarks, member?: Member): StudentMarks {
  const { memberOf } = all;
  const own = all.marks.filter((mark) => member !== undefined && memberOf.get(mark) === member);
  const marks = [...own, ...all.marks.filter((mark) => !memberOf.has(mark))];
  // A flagged row for an unknown member could be anyone's, so it holds back everyone.
  const flags = [...all.flags].filter(([mark]) => memberOf.get(mark) === undefined || memberOf.get(mark) === member);
  return { ...all, marks, flags: new Map(flags) };
}

/** Whether staff have put anything in the row. */
export function isFilled(mark: Mark): boolean {
  return isGiven(mark) || mark.extension !== undefined || mark.comment !== undefined;
}

export function checkOf({ check }: Mark, { checks }: Grade): CheckResult | undefined {
  return checks.find(({ id }) => id === check) ?? checks.find(({ id }) => id.toLowerCase() === check.toLowerCase());
}

/** The start of the fingerprint, after a letter that keeps a spreadsheet from reading `12e45` as a number. */
export function codeOf({ fingerprint }: Grade): string {
  return `v${fingerprint.slice(0, 10).toLowerCase()}`;
}

/** Whether the row has a mark, a time or a line's comment, which are valid for only one version of the student's code. */
function isGiven({ points, items, submitted, check, comment }: Mark): boolean {
  const isOnLine = comment !== undefined && placeIn(check) !== undefined;
  return points !== undefined || items.length > 0 || submitted !== undefined || isOnLine;
}

type Marked = Pick<StudentMarks, "grade" | "rubric">;

/** The row's rubric items that exist, in the rubric's order. */
export function itemsOf(mark: Mark, { grade, rubric }: Marked): Item[] {
  const check = mark.items.length === 0 ? undefined : checkOf(mark, grade);
  return check === undefined ? [] : rubric(check.id, grade.language).filter(({ id }) => mark.items.includes(id));
}

/** The points that were typed, or else what the row's rubric items leave. */
export function pointsOf(mark: Mark, marked: Marked): number | undefined {
  if (mark.points !== undefined || mark.items.length === 0) return mark.points;
  const check = checkOf(mark, marked.grade);
  return check && pointsAfter(itemsOf(mark, marked), maxOf(check));
}

/** A check that is worth nothing, as a gate may be, is marked 1 for a pass and 0 for a fail. */
export function maxOf({ maxPoints }: CheckResult): number {
  return maxPoints || 1;
}

function flagOf(mark: Mark, marked: Marked, all: Mark[]): string | undefined {
  if (!isFilled(mark)) return undefined;
  const { grade } = marked;
  const isOnLine = placeIn(mark.check) !== undefined && mark.points === undefined;
  const check = checkOf(mark, grade);
  const confirm = "If the row still stands, clear its code cell.";
  if (check === undefined && mark.check !== TOTAL && !isOnLine) {
    const lost = isGiven(mark) || mark.comment !== undefined;
    return lost ? `No check is called "${mark.check}". Correct the id, or remove the row.` : undefined;
  }
  const items = itemsOf(mark, marked);
  const unknown = mark.items.find((id) => !items.some((item) => item.id === id));
  if (unknown !== undefined) return `The rubric of ${mark.check} has no item "${unknown}". Correct the row.`;
  const disputed = items.find(({ isDisputed }) => isDisputed);
  if (disputed !== undefined) {
    const lines = listOf(disputed.rows.map(({ row }) => String(row.line)));
    return `Lines ${lines} disagree about the rubric item "${disputed.id}". Keep one.`;
  }
  const points = pointsOf(mark, marked);
  const differ = (a: unknown, b: unknown): boolean => a !== undefined && b !== undefined && Number(a) !== Number(b);
  const conflicting = all.find(
    (other) =>
      (other.check.toLowerCase() === mark.check.toLowerCase() && differ(pointsOf(other, marked), points)) ||
      differ(other.extension, mark.extension) ||
      differ(other.submitted, mark.submitted),
  );
  if (conflicting !== undefined) {
    const author = conflicting.by === undefined ? "" : `, by ${conflicting.by},`;
    return `Line ${conflicting.row.line}${author} says otherwise. Keep one of the two.`;
  }
  if (isGiven(mark) && mark.code !== "" && mark.code !== codeOf(grade)) {
    return `The code has changed since this was filled in. ${confirm}`;
  }
  if (points === undefined || check === undefined) return undefined;
  if (mark.code !== "" && differ(mark.max, maxOf(check))) {
    return `This was marked out of ${mark.max}, and is now out of ${maxOf(check)}. ${confirm}`;
  }
  return points > maxOf(check) ? `${points} is more than the most, which is ${maxOf(check)}.` : undefined;
}
