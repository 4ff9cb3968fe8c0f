import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { adjust } from "../../harness/grading/score.ts";
import type { Grade } from "../../harness/model/grade.ts";
import { classPage } from "../../harness/reporters/html/class-page.ts";
import { staffPage, studentPage } from "../../harness/reporters/html/grade-page.ts";
import { findOnPath } from "../../harness/sandbox/paths.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";
import { barriers, texts, unfold } from "./browser.ts";
import {
  check,
  checkFullOf,
  GATED,
  grade,
  gradeFullOf,
  HOSTILE,
  OF_EVERY_STATUS,
  results,
  UNGRADED,
  WITH_SECRET,
} from "./grades.ts";

const FILES = [{ name: "Die.java", path: "src/Die.java", text: "class Die {\n  int Face;\n}\n" }];
const PATHS = { classPath: "../index.html", studentPath: "ada.html" };
const FACTS = { kind: "manual" as const, evidence: { facts: [{ label: "Methods", text: "main: 48 lines" }] } };
const OFF_BY_ONE = { message: "It rolled a 0." };
const CLASS = [
  grade("s4", [check("range", "failed", OFF_BY_ONE), check("design", "review", { evidence: FACTS.evidence })], {
    name: "Bo",
  }),
  grade("s3", [check("range", "passed"), check("design", "passed")], { name: "Zoë" }),
  grade("s2", [check("range", "error"), check("design", "passed")], { name: "Cy" }),
  grade("s1", [check("range", "failed", OFF_BY_ONE), check("design", "passed", { points: 4 })], { name: "Ada" }),
];

const ofStudent = (one: Grade, released = false, files = FILES) =>
  studentPage({ title: "A Lab", grade: one, files, released });
const ofStaff = (one: Grade, files = FILES) => staffPage({ title: "A Lab", grade: one, files, ...PATHS });
const ofClass = (grades: Grade[], more = {}) =>
  classPage(results(grades), { pageOf: (id) => `staff/${id}.html`, ...more });
const crowd = (size: number) =>
  Array.from({ length: size }, (_, index) =>
    grade(`s${index}`, [
      check("own", "failed", { message: `${index} ${"x".repeat(500)}` }),
      check("design", "review", { evidence: { facts: [{ label: "Header", text: "y".repeat(500) }] } }),
    ]),
  );

test("a student's page has hidden checks once released, and never the markers' evidence", () => {
  expect(ofStudent(WITH_SECRET)).not.toContain("SECRET");
  expect(ofStudent(WITH_SECRET, true)).toContain("SECRET");
  expect(ofStaff(WITH_SECRET)).toContain("SECRET");
  expect(ofStudent(CLASS[0], true)).not.toContain("48 lines");
  expect(ofStaff(CLASS[0])).toContain("48 lines");
});

test("staff see the facts once, and the evidence of each check that they must decide", () => {
  const unsure = ["first", "second"].map((id) =>
    check(id, "review", { cause: "words", evidence: { transcript: [{ by: "program", text: `${id} roll` }] } }),
  );
  const source = ofStaff(grade("ada", [...unsure, check("a", "review", FACTS), check("b", "review", FACTS)]));
  expect(source.match(/\w+ roll|48 lines/g)).toEqual(["first roll", "second roll", "48 lines"]);
});

test("students share a failure whatever line it is on", () => {
  const causes = ["Thrown at Die.java:7", "Thrown at Die.java:24", "Thrown at Game.java:7"];
  const source = ofClass(causes.map((cause) => grade(cause, [check("a", "failed", { cause })])));
  expect(source.match(/\d(?=(<\/b>)? student(s?<\/b>|s<\/span>))/g)).toEqual(["3", "2", "1"]);
});

test("pages stay small for a big class and for a flood of output", () => {
  expect(ofClass(crowd(3000)).length).toBeLessThan(1_500_000);
  const flood = checkFullOf("many words\n".repeat(100_000), "failed", { name: "", part: "", hint: "", comment: "" });
  expect(ofStaff(grade("ada", [flood])).length).toBeLessThan(100_000);
});

describe.skipIf(!has("chromium"))("in a browser", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findOnPath("chromium") });
  });
  afterAll(() => browser?.close());

  /** Opens the page from disk. A test fails if its page logs a complaint or asks for any other file. */
  async function open(source: string, use: (page: Page) => Promise<void>, options: BrowserContextOptions = {}) {
    const url = pathToFileURL(path.join(folderOf({ "page.html": source }), "page.html")).href;
    const page = await browser.newPage({ offline: true, ...options });
    const events: string[] = [];
    page.on("request", (request) => events.push(request.url()));
    page.on("console", (message) => events.push(message.text()));
    page.on("pageerror", (error) => events.push(error.message));
    await page.goto(url);
    await use(page);
    await page.close();
    expect(events).toEqual([url]);
  }
  const names = (page: Page) => texts(page, ".students tbody a");

  test("the class's figures leave out what was not graded", () =>
    open(ofClass(CLASS, { missing: ["Dee"] }), async (page) => {
      expect(await texts(page, ".figures dd")).toEqual(["4", "2", "1", "1", "4 / 10", "4.7 / 10"]);
      expect((await texts(page, ".histogram text")).join()).toBe("1,,,,1,,,,,,1");
      expect(await texts(page, "#checks .share")).toEqual(["33%", "100%"]);
      expect(await texts(page, "#failures summary")).toEqual(["2 students Check range It rolled a 0."]);
      expect(await texts(page, "#waiting .case")).toEqual([expect.stringMatching(/^Bo.*main: 48 lines$/)]);
      expect(await texts(page, ".notice")).toEqual(["Handed in nothing (1)Dee"]);
    }));

  test("the table sorts, searches and narrows by keyboard", () =>
    open(ofClass(CLASS), async (page) => {
      const press = (name: string) => page.getByRole("button", { name, exact: true }).press("Enter");
      expect(await names(page)).toEqual(["Ada", "Bo", "Cy", "Zoë"]);
      await press("Score");
      expect(await names(page)).toEqual(["Bo", "Ada", "Zoë", "Cy"]);
      await press("Score");
      expect(await names(page)).toEqual(["Zoë", "Ada", "Bo", "Cy"]);
      expect(await texts(page, "[aria-sort=descending]")).toEqual(["Score"]);
      await page.getByRole("searchbox").pressSequentially("zoe");
      expect(await names(page)).toEqual(["Zoë"]);
      await page.locator("#failures summary").press("Enter");
      await press("List all 2");
      expect(await names(page)).toEqual(["Ada", "Bo"]);
      expect(await page.getByRole("status").textContent()).toContain("2 of 4 students");
      await press("Show everyone");
      expect(await names(page)).toHaveLength(4);
    }));

  test("a long table comes in part, but is searched and printed whole", () =>
    open(ofClass(crowd(250)), async (page) => {
      expect(await names(page)).toHaveLength(200);
      await page.getByRole("searchbox").fill("s249");
      expect(await names(page)).toEqual(["s249"]);
      await page.getByRole("searchbox").fill("");
      await page.getByRole("button", { name: "Show the rest" }).click();
      expect(await names(page)).toHaveLength(250);
      await page.getByRole("searchbox").fill("s");
      expect(await names(page)).toHaveLength(200);
      await page.pdf();
      expect(await names(page)).toHaveLength(250);
    }));

  test("an empty class has a page too", () =>
    open(ofClass([]), async (page) =>
      expect(await texts(page, ".figures dd")).toEqual(["0", "0", "0", "0", "–", "–"]),
    ));

  test("a student sees the arithmetic, and no zero that wasn't earned", async () => {
    await open(ofStudent(adjust(grade("ada", OF_EVERY_STATUS), { reason: "Late", points: -0.5 })), async (page) => {
      const sum = ["Earned on the checks", "5", "Late from 5 to 4.5", "−0.5", "Score so far", "4.5 / 20"];
      expect(await texts(page, ".sum th, .sum td")).toEqual(sum);
      expect(await page.textContent(".score")).toContain("up to 5 more points");
      expect(await texts(page, "#lost h3")).toEqual(["Check bad", "Check stuck"]);
      expect(await texts(page, "#extra .badge")).toEqual(["Not earned"]);
      expect(await texts(page, "#waiting .number")).toEqual(["? / 5"]);
    });
    await open(ofStudent(GATED), async (page) =>
      expect(await page.textContent(".score")).toContain("would have scored 8 / 8"),
    );
    await open(ofStudent(UNGRADED), async (page) =>
      expect(await page.textContent(".score")).toMatch(/^Not graded\D+$/),
    );
  });

  test("a cause that reaches several checks is one row, even for a student who meets it in one", () => {
    const crash = (id: string) => check(id, "failed", { cause: "Error at Die.java:7", obstacle: "An error in roll" });
    const grades = [grade("ada", [crash("a"), crash("b")]), grade("ben", [check("a", "passed"), crash("b")])];
    return open(ofClass(grades), async (page) =>
      expect(await texts(page, "#failures summary")).toEqual(["2 students An error in roll In 2 checks. About a."]),
    );
  });

  test("the largest loss comes first with its total, and points to a wrong method that it calls", () => {
    const checks = [
      check("roll", "failed", { maxPoints: 2, evidence: { methods: ["Die.roll"] } }),
      check("play", "failed", { maxPoints: 20, points: 14, evidence: { methods: ["Game.play", "Die.roll"] } }),
      ...["a", "b"].map((id) => check(id, "blocked", { hidden: true })),
    ];
    return open(ofStudent(grade("ada", checks)), async (page) => {
      expect(await texts(page, "#lost h3")).toEqual(["Hidden checks", "Check play", "Check roll"]);
      expect(await texts(page, "#lost .heading .number")).toEqual(["0 / 10", "14 / 20", "0 / 2"]);
      expect(await texts(page, "#check-2 .remark")).toEqual(["This may call Die.roll, so first see Check roll."]);
    });
  });

  test("a long transcript shows its end, and folds its start except on paper", () => {
    const transcript = Array.from({ length: 50 }, (_, turn) => [
      { by: "program" as const, text: `Question ${turn + 1}? ` },
      { by: "user" as const, text: "yes\n" },
    ]).flat();
    return open(ofStudent(grade("ada", [check("a", "failed", { evidence: { transcript } })])), async (page) => {
      expect((await page.innerText("#lost")).match(/(?<=Question )\d+/g)).toEqual(["46", "47", "48", "49", "50"]);
      await page.emulateMedia({ media: "print" });
      expect(await page.innerText("#lost")).toMatch(/Question 1\?.*60 more turns.*Question 50/s);
    });
  });

  test("a group's work waits once, and its members can be found by its name", () => {
    const group = { name: "Otters", submission: "s1" };
    const members = ["Ada", "Ben"].map((id) => grade(id, [check("design", "review", FACTS)], { group }));
    return open(ofClass([...members, CLASS[1]]), async (page) => {
      expect(await texts(page, ".case h3")).toEqual(["Otters: Ada and Ben"]);
      await page.getByRole("searchbox").fill("otters");
      expect(await names(page)).toEqual(["Ada", "Ben"]);
    });
  });

  test("a diff shows whitespace, and a finding is told once, at its line", () => {
    const findings = [{ file: "Die.java", line: 2, message: "Bad name." }];
    const diff = { expected: "same\na b\n", actual: "same\na\u00a0b\t" };
    const checks = ["a", "b"].map((id) => check(id, "failed", { cause: "one", evidence: { diff, findings } }));
    return open(ofStudent(grade("ada", checks)), async (page) => {
      expect(await texts(page, ".diff code")).toEqual(["same", "a·b↵", "a\\u00a0b→"]);
      await page.getByRole("link", { name: "Die.java:2" }).click();
      expect(await texts(page, ".source li:target > *")).toEqual(["int Face;", "Bad name."]);
    });
  });

  test("hostile text stays text, and long text stays on a phone's screen", async () => {
    const text = HOSTILE + "W".repeat(300);
    const one = gradeFullOf(text);
    const files = [{ name: "Die.java", path: text, text }];
    const lists = { missing: [text], unmatched: [text], warnings: [text], pageOf: () => `javascript:${text}` };
    for (const source of [ofClass([one], lists), ofStaff(one, files), ofStudent(one, false, files)]) {
      const look = async (page: Page) => {
        await unfold(page);
        expect(await page.locator("img, script:not([type=module])").count()).toBe(0);
        expect(await page.innerText("main")).toContain(HOSTILE.split("\n")[0]);
        expect(await page.$$eval("a", (all) => [...new Set(all.map((link) => link.protocol))])).toEqual(["file:"]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      };
      await open(source, look, { viewport: { width: 360, height: 700 } });
    }
  });

  test("the policy stops a script that got into a page", async () => {
    const page = await browser.newPage();
    await page.setContent(ofClass(CLASS).replace("<main>", '<main><script>document.title = "taken"</script>'));
    expect(await page.title()).toBe("A Lab · the class");
  });

  test.each(["light", "dark"] as const)("axe finds no barrier in %s", async (colorScheme) => {
    const full = grade("ada", [...gradeFullOf("some text").checks, ...OF_EVERY_STATUS]);
    for (const source of [ofClass([...CLASS, full], { missing: ["Dee"] }), ofStaff(full)]) {
      const lint = async (page: Page) => expect(await barriers(page)).toEqual([]);
      await open(source, lint, { colorScheme });
    }
  });
});
