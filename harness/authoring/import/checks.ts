import { patternOf } from "../../checks/suite/find.ts";
import type { TestResult } from "../../model/suite.ts";

export interface ImportedCheck {
  id: string;
  name: string;
  part?: string;
  points: number;
  partial?: true;
  hidden?: true;
  suite: string;
  tests: [string];
}

const MAX_ID = 60;

/** A check for each test. Cases with one title, such as the rows of a parameterised test, share theirs. */
export function checksOf(suite: string, listing: TestResult[], taken: Set<string>): ImportedCheck[] {
  const byTitle = new Map<string, TestResult[]>();
  for (const test of listing) if (!byTitle.get(test.title)?.push(test)) byTitle.set(test.title, [test]);
  return [...byTitle].flatMap(([title, all]): ImportedCheck[] => {
    const cases = all.filter(({ status }) => status !== "skipped");
    const [first] = cases;
    if (first === undefined) return [];
    return [
      {
        id: idOf(title, taken),
        name: first.graded?.name || (cases.length === 1 ? first.name : title) || "A test without a name",
        points: Math.round(pointsOf(first, cases) * 100) / 100,
        partial: cases.length > 1 || undefined,
        hidden: cases.some(({ graded }) => graded?.hidden) || undefined,
        suite,
        tests: [patternOf(title)],
      },
    ];
  });
}

/** Rows share their test's points, but tests of one title in different groups each bring their own. */
function pointsOf(first: TestResult, cases: TestResult[]): number {
  const namesakes = cases.filter(({ name, title }) => name === title || name.endsWith(` > ${title}`));
  const tests = namesakes.length > 0 ? [...new Map(namesakes.map((test) => [test.name, test])).values()] : [first];
  return tests.reduce((sum, { graded }) => sum + (graded?.points ?? 1), 0);
}

/** Words as an id: `testAddsTwo` gives `test-adds-two`. */
export function slugOf(text: string): string {
  const words = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return (words ?? []).join("-").slice(0, MAX_ID).replace(/-$/, "");
}

function idOf(title: string, taken: Set<string>): string {
  const slug = slugOf(title) || "test";
  let id = slug;
  for (let copy = 2; taken.has(id); copy++) id = `${slug}-${copy}`;
  taken.add(id);
  return id;
}
