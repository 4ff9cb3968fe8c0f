// One class goes through the built command, and its pages are read in a browser.
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findOnPath } from "../../harness/sandbox/paths.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";
import { barriers, texts } from "./browser.ts";

const SPEC = `formatVersion: 1
lab: bag
title: Bag
reference: reference
submit: [Bag]
deadline: { due: 2027-03-05 23:59, zone: UTC, percentPerDay: 10 }
checks:
  - id: copies
    name: It copies the array
    points: 12
    steps:
      - const items = [1, 2]
      - const bag = new Bag(items)
      - items[0] = 9
      - call: bag.first()
        returns: 1
  - id: text
    name: toString gives the size
    points: 21
    steps:
      - call: new Bag([1, 2]).toString()
        returns: Bag of 2
  - id: compiles
    name: The code compiles
    points: 3
    compiles: true
  - id: design
    name: It is easy to read
    points: 10
    manual: Five points for names, and five for comments.
`;

const bag = ({ items = "[...items]", text = '"Bag of " + this.items.length' } = {}) => `export class Bag {
  private items: number[];
  constructor(items: number[]) {
    this.items = ${items};
  }
  first(): number {
    return this.items[0];
  }
  toString(): string {
    return ${text};
  }
}
`;

const SLIPS = ["Bag: 2", "Bag of 3", "Bag of 2 items", "Bag(2)", "2", "Sack of 2"];
/** Each student's id, name, code and mark. */
const CLASS = [
  ...SLIPS.map((slip, at) => [101 + at, `Sample ${at + 1}`, bag({ text: `"${slip}"` }), at % 2 ? 9.5 : 9]),
  [107, "Łukasz Example", bag({ items: "items" }), ""],
  [108, "Orla O’Brien", bag({ items: "items" }), ""],
  [109, "Broken Example", bag({ items: "[...items", text: '"Bag of " +' }), ""],
  [110, "Untimed Example", bag(), 10],
  [111, "Twice Example", bag(), 8.5],
  [112, "Fixed Example", bag(), ""],
  [113, "Tardy Example", bag(), ""],
];
const ABSENT = [1, 2, 3, 4, 5, 6, 7].map((number) => [200 + number, `Absent ${number}`]);
const MARKS = [
  "id,check,points,comment,submitted",
  ...CLASS.map(([id, , , mark]) => `${id},design,${mark},,`),
  "108,copies,12,Accepted this once.,",
  "109,text,,Only about toString.,",
  "111,text,99,,",
  "112,(total),40,,",
  "113,(total),,,2027-03-07T08:00",
];

describe.runIf(has("chromium"))("a class's pages", () => {
  let browser: Browser;
  let page: Page;
  let cwd: string;
  let printed: string;
  const errors: string[] = [];
  beforeAll(async () => {
    cwd = folderOf({
      "lab.yaml": SPEC,
      "reference/typescript/Bag.ts": bag(),
      "roster.csv": ["id,name", ...[...CLASS, ...ABSENT].map(([id, name]) => `${id},${name}`)].join("\n"),
      "marks.csv": MARKS.join("\n"),
      ...Object.fromEntries(
        CLASS.map(([id, , code]) => [`class/example${id === 110 ? "_LATE" : ""}_${id}_9000${id}_Bag.ts`, code]),
      ),
    });
    const args = ["grade", "lab.yaml", "class", "--out", "out", "--roster", "roster.csv", "--marks", "marks.csv"];
    const { exitCode, all } = await labgrade(args, { cwd });
    expect(exitCode, all).toBe(0);
    printed = all;
    browser = await chromium.launch({ executablePath: findOnPath("chromium") });
    page = await browser.newPage();
    page.on("pageerror", ({ message }) => errors.push(message));
  }, 180_000);
  afterAll(async () => {
    await browser?.close();
    expect(errors).toEqual([]);
  });

  async function visit(file: string) {
    // Opening the same address again would keep its search.
    await page.goto("about:blank");
    await page.goto(pathToFileURL(path.join(cwd, "out", `${file}.html`)).href);
  }
  const names = () => texts(page, ".students tbody a");
  async function search(words: string) {
    await page.getByRole("searchbox").fill(words);
    return texts(page, ".students tbody td:first-child");
  }

  test("common failures are grouped by check or cause, and then by variant", async () => {
    await visit("index");
    expect(await texts(page, "#failures .tally, #failures .gist b")).toEqual([
      ...["6 students", "toString gives the size"],
      ...["1 student", "The code doesn't compile"],
      ...["1 student", "It copies the array"],
    ]);
    expect(await texts(page, ".variant summary")).toEqual(SLIPS.map((slip) => expect.stringContaining(`"${slip}"`)));
  });

  test("marks are no failures, and have their mean apart", async () => {
    await visit("index");
    expect(await texts(page, "#marks tbody :is(th, .number)")).toEqual(["It is easy to read", "9.25 / 10", "8", "5"]);
    expect((await texts(page, "#failures, #checks")).join()).not.toContain("easy to read");
    await visit("students/101");
    expect(await texts(page, "#lost h3")).toEqual(["toString gives the size"]);
  });

  test("a score that the gradebook leaves out is never called final", async () => {
    await visit("index");
    expect(await search("on hold")).toEqual(["Twice Example 111 Flagged mark", "Untimed Example 110 Late"]);
    expect((await texts(page, ".figures dd")).slice(0, 3)).toEqual(["13", "6", "7"]);
    await visit("students/110");
    expect(await page.innerText(".score")).toMatch(/On hold.*a late penalty may then apply/s);
    await visit("staff/110");
    expect(await page.innerText("main")).toContain('Fill in "submitted"');
    await visit("staff/111");
    expect(await page.innerText("main")).toMatch(/On hold.*Flagged marks.*for text: 99 is more than the most/s);
    await visit("students/111");
    expect(await page.innerText(".score")).toMatch(/On hold.*must confirm a mark/s);
    expect(await page.content()).not.toContain("more than the most");
    expect(printed).toMatch(/Twice Example.*on hold/);
    const { submissions } = JSON.parse(readFileSync(path.join(cwd, "out/results.json"), "utf8"));
    expect(submissions.flatMap(({ heldFor = [] }) => heldFor)).toEqual(["lateWithoutTime", "flaggedMark"]);
  });

  test("late, missing and non-compiling students are labelled, and can be found", async () => {
    await visit("index");
    expect(await search("late")).toEqual(["Tardy Example 113 Late", "Untimed Example 110 Late"]);
    expect(await search("doesnt compile")).toEqual(["Broken Example 109 Doesn't compile"]);
    expect(await search("missing")).toEqual(ABSENT.map(([id, name]) => `${name} (${id})`));
    await page.getByRole("button", { name: "Late (2)" }).click();
    expect(await names()).toEqual(["Tardy Example", "Untimed Example"]);
  });

  test("what is folded is printed", async () => {
    await visit("index");
    const shown = () => page.innerText("main");
    expect(await page.innerText(".notices")).not.toContain("Absent 7");
    expect(await shown()).not.toContain("Sack of 2");
    await page.emulateMedia({ media: "print" });
    const onPaper = [await page.innerText(".notices"), await shown()];
    await page.emulateMedia({ media: null });
    expect(onPaper).toEqual([expect.stringContaining("Absent 7"), expect.stringContaining("Sack of 2")]);
  });

  test.each(["students/101", "staff/101", "students/110"])("%s keeps a marked item's guidance", async (file) => {
    await visit(file);
    expect(await page.innerText("#marked")).toContain("Five points for names, and five for comments.");
  });

  test.each([
    [107, /up to 10 more points/],
    [112, /^(?!.*up to).*Staff have set this score, so .* will not change it/s],
    [113, /^(?!.*up to).*10 points, which can add at most 8 after the late penalty/s],
  ])("student %i is promised only the points that can come", async (id, promise) => {
    await visit(`students/${id}`);
    expect(await page.innerText(".score")).toMatch(promise);
  });

  test("a compile error has its whole cost, and a comment stays with its own check", async () => {
    await visit("students/109");
    expect(await texts(page, "#lost .heading :is(h3, .number)")).toEqual(["Bag.ts doesn't compile", "0 / 36"]);
    expect(await texts(page, "#lost :has(> .remark)")).toEqual([
      "toString gives the size 0 / 21 From the staff Only about toString.",
    ]);
  });

  test("a check overruled to a pass is no longer red in the source", async () => {
    await visit("students/107");
    expect(await page.locator(".source .flagged").count()).toBe(1);
    await visit("students/108");
    expect(await page.locator(".source .flagged").count()).toBe(0);
  });

  test("names are found in plain letters", async () => {
    await visit("index");
    for (const typed of ["lukasz", "ŁUKASZ"]) expect(await search(typed)).toEqual(["Łukasz Example 107"]);
    for (const typed of ["O'Brien", "obrien", "O’Brien, Orla"])
      expect(await search(typed)).toEqual(["Orla O’Brien 108"]);
  });

  test("Back returns to the filter, the search and the sort", async () => {
    await visit("index");
    await page.locator("#failures summary").first().click();
    await page.locator("#failures").getByRole("button", { name: "List all 6" }).click();
    await page.getByRole("button", { name: "Score", exact: true }).dblclick();
    await search("sample");
    await page.getByRole("link", { name: "Students", exact: true }).click();
    const order = [2, 4, 6, 1, 3, 5].map((number) => `Sample ${number}`);
    expect(await names()).toEqual(order);
    await page.locator(".students a").first().click();
    await page.waitForURL(/102/);
    await page.goBack();
    expect(await names()).toEqual(order);
    expect(await page.getByRole("searchbox").inputValue()).toBe("sample");
    expect(await page.getByRole("status").innerText()).toContain("those who share “toString gives the size”");
    expect(await page.locator("#failures details[open]").count()).toBe(1);
  });

  test("the staff's pages lead through the class in the table's order, and a student's names nobody else", async () => {
    await visit("staff/109");
    expect(await texts(page, ".neighbours a")).toEqual(["Next: Fixed Example"]);
    await page.getByRole("link", { name: "Next" }).click();
    await page.waitForURL(/112/);
    expect(await texts(page, ".neighbours a")).toEqual(["Previous: Broken Example", "Next: Łukasz Example"]);
    await visit("students/112");
    expect(await page.content()).not.toContain("Broken");
  });

  test.each(["light", "dark"] as const)("axe finds no barrier in %s", { timeout: 120_000 }, async (colorScheme) => {
    await page.emulateMedia({ colorScheme });
    for (const file of ["index", "staff/111", "students/109"]) {
      await visit(file);
      expect(await barriers(page)).toEqual([]);
    }
  });
});
