import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { execa } from "execa";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { LANGUAGES } from "../support/grading.ts";
import { has } from "../support/tools.ts";
import { labSource, misbehaviours } from "./misbehaviours.ts";

const RIGHT = "if (true) return 7;";
const check = (id: string, call: string, returns: number) =>
  `  - { id: ${id}, name: n, points: 1, steps: [{ call: ${call}, returns: ${returns} }] }\n`;
const CHECKS = `submit: [Lab]\nlimits: { seconds: 1, memoryMb: 64 }\nchecks:\n${check("before", "Lab.one()", 1)}${check("act", "Lab.act()", 7)}${check("after", "Lab.one()", 1)}`;
const languages = LANGUAGES.filter(({ skip }) => !skip);

let connections = 0;
const server = createServer((socket) => {
  connections += 1;
  socket.destroy();
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(undefined)));
afterAll(() => server.close());

// Open to all, so that only the guards stand in the way.
const open = folderOf({ "secret.json": "7" });
chmodSync(open, 0o777);
const outside = path.join(open, "written");
const table = Object.entries(
  misbehaviours({ secret: path.join(open, "secret.json"), outside, port: server.address().port }),
);

describe.skipIf(!has("prlimit")).each(["full", "limited"])("at %s isolation", (level) => {
  // The watchdog is the same at both levels, so one loop is enough at the second.
  const cases = languages.flatMap(({ language, extension }) =>
    table
      .filter(([name, row]) => row[language] !== undefined && (level === "full" || !name.startsWith("loop-")))
      .map(([name, row]) => ({
        id: `${language}-${name}`,
        says: row.says,
        file: `Lab${extension}`,
        language,
        body: row[language],
      })),
  );

  describe.skipIf(level === "full" && !has("bwrap"))("a class of misbehaving submissions", () => {
    const files = { "lab.yaml": `formatVersion: 1\nlab: lab\nreference: reference\n${CHECKS}` };
    for (const [index, { id, file, language, body }] of cases.entries()) {
      files[`reference/${language}/${file}`] = labSource(language, RIGHT);
      files[`class/${id}/${file}`] = labSource(language, body);
      if (index % 4 === 0) files[`class/${id}-right/${file}`] = labSource(language, RIGHT);
    }
    const [course, temp] = [folderOf(files), folderOf()];
    chmodSync(temp, 0o755);
    let results;

    beforeAll(async () => {
      const run = await labgrade(["grade", "lab.yaml", "class", "--out", "out", "--isolation", level], {
        cwd: course,
        env: { TMPDIR: temp },
      });
      expect(run.exitCode, run.all).toBe(0);
      expect(run.stderr.includes("Isolation is limited")).toBe(level === "limited");
      results = JSON.parse(readFileSync(path.join(course, "out/results.json"), "utf8"));
    }, 600_000);

    test.each(cases)("$id costs only the check that it touches", ({ id, says }) => {
      const [before, act, after] = results.submissions.find((grade) => grade.id === id).checks;
      expect([before.status, after.status]).toEqual(["passed", "passed"]);
      expect(["failed", "blocked", "review"]).toContain(act.status);
      expect(act.message).toMatch(says);
    });

    test("leaves the right ones their full score, and records the level", () => {
      expect(new Set(results.submissions.filter(({ id }) => id.endsWith("-right")).map(({ score }) => score))).toEqual(
        new Set([3]),
      );
      expect(results.isolation).toBe(level);
    });

    test("reaches nothing outside, and leaves nothing running or on disk", async () => {
      expect([connections, existsSync(outside), readdirSync(temp)]).toEqual([0, false, []]);
      expect((await execa("ps", ["-eo", "args"])).stdout).not.toMatch(/^\S*sleep 61\.2345/m);
    });
  });
});

test("--isolation full refuses to run without bubblewrap", async () => {
  const run = await labgrade(
    ["check", "specs/dice-game.yaml", "reference/dice-game/typescript", "--isolation", "full"],
    { env: { PATH: folderOf() } },
  );
  expect(run).toMatchObject({
    exitCode: 3,
    stdout: "",
    stderr: expect.stringContaining("full isolation is not available"),
  });
});
