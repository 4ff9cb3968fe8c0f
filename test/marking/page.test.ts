import { mkdirSync, readFileSync, rmdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { findOnPath } from "../../harness/sandbox/paths.ts";
import { has } from "../support/tools.ts";
import { classOf, gradesIn, rowsIn, startMarking } from "./support.ts";

const MARKUP = `<img src=x onerror="document.title='taken'"></code><script>document.title="taken"</script>`;

describe.skipIf(!has("chromium"))("the marking page", () => {
  let browser: Browser;
  const complaints: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: findOnPath("chromium") });
  });
  afterAll(async () => {
    await browser?.close();
    expect(complaints).toEqual([]);
  });

  const idle = (page: Page) => page.waitForSelector('main[aria-busy="false"]');
  async function open(address: string) {
    const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
    page.on("pageerror", (error) => complaints.push(error.message));
    page.on(
      "request",
      (request) =>
        /^(data|file):/.test(request.url()) || request.url().startsWith(address) || complaints.push(request.url()),
    );
    await page.goto(address);
    await idle(page);
    return page;
  }
  /** Types without waiting for the page, as a quick marker does. */
  async function type(page: Page, keys: string) {
    for (const key of keys) await page.keyboard.press({ "\n": "Enter", "\t": "Tab", "\x1b": "Escape" }[key] ?? key);
    await idle(page);
  }
  const textOf = async (page: Page, query: string) =>
    (await page.locator(query).allTextContents()).join("|").replace(/\s+/g, " ").trim();
  async function expectAccessible(page: Page) {
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      expect(violations.map(({ id, nodes }) => `${colorScheme} ${id} ${nodes[0].html}`)).toEqual([]);
    }
  }

  describe("with a class of three", () => {
    let folder: string;
    let marking: Awaited<ReturnType<typeof startMarking>>;
    let page: Page;
    beforeAll(async () => {
      folder = classOf({
        "class/101/readme.txt": `Ada Sample wrote this.\n${MARKUP}\n`,
        "class/101/plan.pdf": "%PDF-1.4",
      });
      marking = await startMarking(folder);
      page = await open(marking.address);
    });

    test("the source, other text, a transcript and the rubric are side by side, and text stays text", async () => {
      expect(await textOf(page, ".code .is-keyword, .code .is-string, .code .is-comment")).toBe(
        '// By Ada Sample|const|"Hello"',
      );
      expect(await textOf(page, ".beside .lines code")).toBe(`Ada Sample wrote this.|${MARKUP}`);
      expect(await textOf(page, ".beside > .aside")).toBe("Also handed in: plan.pdf");
      expect(await page.textContent(".run samp")).toBe("Hello\n");
      expect(await page.title()).toBe("Marking · Greeter");
      const boxes = await Promise.all([".code", ".beside", ".panel"].map((pane) => page.locator(pane).boundingBox()));
      expect(new Set(boxes.map(({ y }) => y)).size).toBe(1);
      await expectAccessible(page);
    });

    test("names can be hidden, in the work too", async () => {
      await type(page, "h");
      expect(await page.textContent("h1")).toMatch(/^Student \d$/);
      expect(await page.innerText("body")).not.toMatch(/Ada|Sample|101/);
      await type(page, "h");
      expect(await page.textContent("h1")).toBe("Ada Sample");
    });

    test("a failed save is shown, stops the keys typed after it, and can be tried again", async () => {
      const obstacle = path.join(folder, `.labgrade-draft-${marking.pid}`);
      mkdirSync(obstacle);
      await type(page, "1n0");
      expect(await textOf(page, "[role=alert]")).toMatch(/^Not saved\. marks\.csv can't be written/);
      expect([await page.textContent("h1"), await textOf(page, ".rubric [aria-pressed=true]")]).toEqual([
        "Ada Sample",
        "",
      ]);
      expect((await marking.view("101")).student.slots).toEqual([]);
      await expectAccessible(page);
      rmdirSync(obstacle);
      await type(page, "r");
      expect(await textOf(page, "[role=alert], [role=status]")).toBe("Saved");
      expect(rowsIn(folder).filter((row) => row["rubric items"])).toMatchObject([
        { id: "101", "rubric items": "no-author" },
      ]);
      await type(page, "u");
      expect(rowsIn(folder).filter((row) => row["rubric items"])).toEqual([]);
    });

    test("a second tab can't overwrite a mark that it has not seen", async () => {
      const second = await open(marking.address);
      await type(second, "p");
      await type(page, "2");
      await type(second, "0.5\n");
      expect(await textOf(second, "[role=alert]")).toMatch(/^Not saved\. .* changed this meanwhile/);
      expect([
        await second.inputValue("dialog input"),
        await textOf(second, ".items [aria-current=true] .number"),
      ]).toEqual(["0.5", "1 / 2"]);
      await expectAccessible(second);
      await second.close();
      await type(page, "u");
    });

    test("the class is marked with three keys an item at most, and the reports have the same totals", async () => {
      // The first use of a new item has to be typed. After that it is one key.
      await type(page, ".a1\nUnclear names.\nu");
      await type(page, "a1\nUnclear names.\n1,");
      for (const keys of ["0n", "12n", "2n", "1n", "0n", "1n"]) await type(page, keys);
      expect(await textOf(page, ".progress, [role=status]")).toBe("6 of 6 marked|Everything is marked");

      await page.getByRole("button", { name: "Edit item 1" }).press("Enter");
      await idle(page);
      expect(await textOf(page, "dialog p")).toBe("A change applies to the 2 submissions that have it.");
      await type(page, "2,5\n");
      await type(page, "/ada\nl2\nName it greeting.\n");
      await type(page, "lread:1\n<b>Thanks</b>\nc=Well done\n");
      const shown: string[] = [];
      for (const _ of [1, 2, 3]) {
        shown.push(await textOf(page, ".figure"));
        await type(page, "j");
      }
      expect(shown).toEqual(["7.5 / 10", "8 / 10", "2.5 / 10"]);
      await type(page, "w");

      const grades = gradesIn(folder);
      expect(Object.values(grades).map(({ state, score }) => `${state} ${score} / 10`)).toEqual(
        shown.map((one) => `final ${one}`),
      );
      for (const [at, id] of ["101", "102", "103"].entries()) {
        await page.goto(pathToFileURL(path.join(folder, `out/students/${id}.html`)).href);
        expect(await textOf(page, ".figure")).toContain(shown[at]);
      }
      await page.goto(pathToFileURL(path.join(folder, "out/students/101.html")).href);
      expect(await textOf(page, ".deductions li")).toBe("Unclear names. −2.5");
      expect(await textOf(page, "#marked .remark")).toBe("From the staff =Well done");
      expect(await textOf(page, "#comments li")).toBe("greet.ts:2 Name it greeting.|readme.txt:1 <b>Thanks</b>");
      expect(await textOf(page, ".source .commented")).toBe('const word = "Hello";From the staff Name it greeting.');
      expect(readFileSync(path.join(folder, "marks.csv"), "utf8")).toContain(",'=Well done,");
      await expectAccessible(page);
    });

    test("it fits a phone", async () => {
      await page.goto(marking.address);
      await page.setViewportSize({ width: 360, height: 740 });
      await idle(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await expectAccessible(page);
    });
  });

  test("reviews with one cause, flagged marks, overrides, lateness and a group's members are settled there", async () => {
    const folder = classOf({
      "roster.csv":
        "id,name,group\n101,Ada Sample,Red\n106,Flo Sample,Red\n102,Bo Sample,\n103,Cy Sample,\n104,Di Sample,\n105,Ed Sample,\n",
      "class/104/work.zip": "cut short",
      "class/105/work.zip": "cut short",
      "marks.csv": "id,check,points,code,marked by\n102,header,2,,Al\n102,header,1,,Jo\n102,design,3,v0ld,Al\n",
    });
    const marking = await startMarking(folder);
    const page = await open(marking.address);
    await type(page, "m1.0gp3\n");
    await type(page, "n");
    expect(await textOf(page, "h1, .flag b")).toBe("Bo Sample|Flagged: 2 points, by Al|Flagged: 1 point, by Jo");
    await expectAccessible(page);
    await type(page, "znyt1 day\t2027-03-08T08:15\nn0n0");
    await page.getByLabel("Overrule another check").press("ArrowDown");
    await type(page, "p3\nt\t\t20x\n");
    expect(await textOf(page, "[role=alert]")).toContain("The score should be a number");
    await type(page, "\x1b");
    await type(page, "ns");
    expect(await textOf(page, "dialog h2")).toBe("Settle 2 checks with this cause");
    await type(page, "50\n");
    await type(page, "n0n0n0n0t\t\t1\n");
    expect(await textOf(page, ".progress")).toBe("12 of 12 marked");

    expect((await marking.stop()).exitCode).toBe(0);
    const scores = Object.values(gradesIn(folder)).map(({ id, state, score }) => `${id} ${state} ${score}`);
    expect(scores).toEqual([
      "101 final 7.5",
      "102 final 6.4",
      "103 final 9",
      "104 final 8",
      "105 final 1",
      "106 final 8.5",
    ]);
    expect(rowsIn(folder).filter(({ id, points }) => id === "102" && points)).toMatchObject([
      { check: "header", points: "1", "marked by": "Jo" },
      { check: "design", points: "3", "marked by": "Al" },
    ]);
  });
});
