import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { BLANK } from "../../harness/model/mark-rows.ts";
import { labgrade, ROOT } from "../support/cli.ts";
import { ARGS, classOf, gradesIn, rowsIn, startMarking } from "./support.ts";

let folder: string;
let marking: Awaited<ReturnType<typeof startMarking>>;
const marksFile = () => path.join(folder, "marks.csv");
const cell = (id: string, check: string, column = "points") =>
  rowsIn(folder).flatMap((row) => (row.id === id && row.check === check ? row[column] : []));

beforeAll(async () => {
  folder = classOf({ "marks.csv": "id,check,points,my notes\n101,design,,Ask about this\n,,,=SUM(C2:C2)\n" });
  marking = await startMarking(folder, [...ARGS, "--as", "Al"]);
});

test("it answers only on loopback, with the secret, its own host and its own origin", async () => {
  const { hostname, port, pathname, origin } = new URL(marking.address);
  const status = (route: string, headers = {}, method = "GET") =>
    new Promise((resolve, reject) => {
      const sent = request({ hostname, port, path: route, headers, method }, (response) =>
        resolve(response.resume().statusCode),
      );
      sent.on("error", reject).end(method === "POST" ? "[]" : undefined);
    });
  expect(hostname).toBe("127.0.0.1");
  expect(await status(`${pathname}view`)).toBe(200);
  expect(await status(`${pathname}changes`, { origin }, "POST")).toBe(200);
  for (const route of ["/", "/view", "/page.js", `${pathname.slice(0, -2)}/view`])
    expect(await status(route)).toBe(403);
  expect(await status(`${pathname}view`, { host: `example.invalid:${port}` })).toBe(403);
  expect(await status(`${pathname}view`, { origin: "http://example.invalid" })).toBe(403);
  for (const headers of [{}, { origin: "null" }, { origin: "http://127.0.0.1:1" }])
    expect(await status(`${pathname}changes`, headers, "POST")).toBe(403);
});

test("a value that the marks file can't hold is refused, and nothing is saved", async () => {
  const before = readFileSync(marksFile(), "utf8");
  await expect(marking.set("101", "design", { points: "5" })).rejects.toThrow("5 is more than the most, which is 4.");
  await expect(marking.set("101", "design", { points: "good" })).rejects.toThrow("points should be a number");
  await expect(marking.set("101", "(total)", { extension: "2" })).rejects.toThrow("needs its unit");
  await expect(marking.set("999", "(total)", { points: "2" })).rejects.toThrow('No submission has the id "999"');
  expect((await marking.post("changes", [{ key: 1 }])).status).toBe(400);
  expect(readFileSync(marksFile(), "utf8")).toBe(before);
});

test("a spreadsheet that saves its older copy loses neither its own changes nor the page's", async () => {
  const opened = readFileSync(marksFile(), "utf8");
  await marking.set("101", "design", { points: "3" });
  await marking.set("101", "greet.ts:2", { comment: "Good." });
  writeFileSync(marksFile(), opened.replace("102,design,,", "102,design,1,"));
  expect((await marking.view()).warnings).toEqual([expect.stringContaining("2 rows were restored")]);
  await marking.set("103", "design", { points: "2" });
  expect(["101", "102", "103"].flatMap((id) => cell(id, "design"))).toEqual(["3", "1", "2"]);
  expect([cell("101", "greet.ts:2", "comment"), cell("101", "design", "marked by")]).toEqual([["Good."], ["Al"]]);
  expect(rowsIn(folder).flatMap((row) => row["my notes"] || [])).toEqual(["Ask about this", "=SUM(C2:C2)"]);
});

test("nothing is lost to a grade run, or to a second labgrade mark, meanwhile", async () => {
  const other = await startMarking(folder, [...ARGS, "--as", "Jo"]);
  let isGrading = true;
  const graded = labgrade(["grade", ...ARGS], { cwd: folder }).finally(() => {
    isGrading = false;
  });
  const comment = async (server: typeof marking, id: string) => {
    let line = 10;
    while (isGrading) await server.set(id, `greet.ts:${++line}`, { comment: "Meanwhile." });
    return line - 10;
  };
  const [mine, theirs] = await Promise.all([comment(marking, "102"), comment(other, "103")]);
  await other.stop("SIGKILL");
  expect((await graded).exitCode).toBe(0);
  expect(Math.min(mine, theirs)).toBeGreaterThan(0);
  expect(rowsIn(folder).filter((row) => row.comment === "Meanwhile.")).toHaveLength(mine + theirs);
});

test("every change that was confirmed survives kill -9, and the lock that it leaves", async () => {
  const key = (line: number) => ({ id: "101", member: "", check: `greet.ts:${line}`, item: "" });
  const confirmed: string[] = [];
  const sent = Array.from({ length: 40 }, async (_, at) => {
    const response = await marking.post("changes", [
      { key: key(at + 10), before: [], after: [{ ...BLANK, comment: `${at}` }] },
    ]);
    if (response.ok && confirmed.push(`${at}`) === 5) await marking.stop("SIGKILL");
  });
  await Promise.allSettled(sent);
  mkdirSync(`${marksFile()}.lock`, { recursive: true });
  marking = await startMarking(folder, [...ARGS, "--as", "Al"]);
  await marking.set("101", "header", { items: "no-date" });
  // Under npx, one Ctrl+C arrives twice.
  process.kill(marking.pid, "SIGINT");
  await marking.view().catch(() => {});
  expect((await marking.stop()).exitCode).toBe(0);
  const { score, lineComments } = gradesIn(folder)[101];
  expect(score).toBe(8);
  expect(confirmed.length).toBeGreaterThanOrEqual(5);
  expect(lineComments.map(({ comment }) => comment)).toEqual(expect.arrayContaining(confirmed));
});

test("assistants split the class, and their files merge with their authors", async () => {
  const seen: string[] = [];
  for (const [at, name] of ["Bo", "Jo"].entries()) {
    const own = await startMarking(folder, [
      "lab.yaml",
      "class",
      "--out",
      "out",
      "--marks",
      `${name}.csv`,
      "--shard",
      `${at + 1}/2`,
      "--as",
      name,
    ]);
    for (const { id } of (await own.view()).students) {
      seen.push(id);
      await own.set(id, "header", { items: "no-author" });
    }
    await own.stop("SIGKILL");
  }
  expect(seen.sort()).toEqual(["101", "102", "103"]);
  const { all } = await labgrade(["grade", ...ARGS, "--merge-marks", "Bo.csv", "Jo.csv"], { cwd: folder });
  expect(all).toContain("Merged 3 rows into marks.csv");
  expect(all).toMatch(/not counted, for header of Ada Sample \(101\)\. Line \d+, by Al, says otherwise/);
  expect(Object.values(gradesIn(folder)).map(({ checks }) => checks[1].points)).toEqual([null, 0.5, 0.5]);
  expect(cell("101", "header", "marked by")).toEqual(["Al", expect.stringMatching(/^[BJ]o$/)]);
});

test("handouts and autograders hold none of the page's libraries", () => {
  const read = (name: string) => readFileSync(path.join(ROOT, "dist", name), "utf8");
  for (const name of ["hono", "preact", "proper-lockfile", "open"]) {
    expect(read("NOTICES.txt")).toContain(`## ${name} `);
    expect(read("bundles-NOTICES.txt")).not.toContain(`## ${name} `);
  }
});
