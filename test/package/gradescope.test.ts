import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readFiles, textOf } from "../../harness/authoring/files.ts";
import { listArchive } from "../../harness/course/intake/archive.ts";
import { NODE } from "../../harness/sandbox/contain.ts";
import { detectIsolation } from "../../harness/sandbox/isolation.ts";
import { assertNoAccess } from "../../harness/sandbox/no-access.ts";
import { isOpenToAll } from "../../harness/sandbox/paths.ts";
import { labgrade, ROOT } from "../support/cli.ts";
import { folderOf, unzip, writeFiles } from "../support/files.ts";
import { runIn } from "../support/npm.ts";
import { has } from "../support/tools.ts";

const isRoot = process.platform === "linux" && process.getuid() === 0;
const scratch = folderOf();
const root = path.join(scratch, "autograder");

function submit(from: string | undefined, changes: Record<string, string> = {}) {
  const submission = path.join(root, "submission");
  rmSync(submission, { recursive: true, force: true });
  mkdirSync(submission);
  if (from !== undefined) cpSync(path.join(ROOT, from), submission, { recursive: true });
  writeFiles(submission, changes);
}

async function runAutograder() {
  const { exitCode, all } = await runIn(root, "bash", "run_autograder");
  expect(exitCode, all).toBe(0);
  return JSON.parse(readFileSync(path.join(root, "results/results.json"), "utf8"));
}

/** The users that this autograder's drivers run as, just now. */
function driverUsers() {
  return readdirSync("/proc").flatMap((pid) => {
    try {
      const [command, ...args] = readFileSync(`/proc/${pid}/cmdline`, "utf8").split("\0").filter(Boolean);
      const isDriver = /\/(node|java)$/.test(command) && args.join().includes(root) && /driver/i.test(args.at(-1));
      return isDriver ? Number(/^Uid:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) : [];
    } catch {
      return [];
    }
  });
}

let building;

/** Builds the autograder of Bank Account and unpacks it. */
function buildOnce() {
  building ??= (async () => {
    const zip = path.join(scratch, "autograder.zip");
    const built = await labgrade(["gradescope", "specs/bank-account.yaml", "--out", zip]);
    expect(built.stdout, built.all).toContain("give the autograder 19 points");
    await unzip(await listArchive(zip), path.join(root, "source"));
  })();
  return building;
}

test.runIf(has("javac"))("the autograder holds no solution", async () => {
  await buildOnce();
  const files = readFiles(path.join(root, "source"));
  expect(Object.keys(files)).toContain("run_autograder");
  const holding = (some) => Object.keys(some).filter((name) => textOf(some[name]).includes("overdraft = "));
  expect(holding(readFiles(path.join(ROOT, "reference/bank-account")))).toHaveLength(2);
  expect(holding(files)).toEqual([]);
});

// setup.sh would install a JDK that is missing, and a Node that others can't run. A test should do neither.
describe.runIf(isRoot && has("javac") && isOpenToAll(NODE))(
  "the Gradescope autograder, in its documented folders",
  () => {
    beforeAll(async () => {
      await buildOnce();
      cpSync(path.join(root, "source/run_autograder"), path.join(root, "run_autograder"));
      writeFiles(root, { "submission_metadata.json": "{}" });
      chmodSync(scratch, 0o755);
      const { exitCode, all } = await runIn(root, "bash", "source/setup.sh");
      expect(exitCode, all).toBe(0);
    });

    test.each([
      ["typescript", "Teller.ts", 'while (process.argv[2] === "20") {}'],
      ["java", "Teller.java", 'class Teller { public static void main(String[] a) { while (a[0].equals("20")) {} } }'],
    ])("scores %s as an unprivileged user, and hides the hidden check", async (language, name, endless) => {
      submit(`reference/bank-account/${language}`);
      expect((await runAutograder()).score).toBe(19);

      submit(`reference/bank-account/${language}`, { [name]: endless });
      let results;
      const running = runAutograder().then((value) => (results = value));
      const users = new Set();
      while ((await Promise.race([running, setTimeout(100)])) === undefined)
        for (const user of driverUsers()) users.add(user);
      expect(users.size).toBeGreaterThan(0);
      expect(users).not.toContain(0);
      expect(results.score).toBe(13);
      const visible = results.tests.filter(({ visibility }) => visibility === "visible");
      expect([visible.length, JSON.stringify([results.output, visible])]).toEqual([
        9,
        expect.not.stringContaining("by 100"),
      ]);
      for (const closed of ["source", "results", "submission_metadata.json"])
        expect(statSync(path.join(root, closed)).mode & 0o077).toBe(0);
    });

    test("scores an empty submission 0", async () => {
      submit(undefined);
      expect((await runAutograder()).score).toBe(0);
    });

    test("leaves the work ungraded, rather than run code as root", async () => {
      submit("reference/bank-account/typescript");
      chmodSync(scratch, 0o700);
      onTestFinished(() => chmodSync(scratch, 0o755));
      const results = JSON.stringify(await runAutograder());
      expect(results).toContain("would run as root");
      expect(results).toMatch(/^{"score":0,"output":"NOT GRADED: staff must run/);
    });

    test("leaves the work ungraded at its deadline", async () => {
      submit("reference/bank-account/typescript");
      const seconds = readFileSync(path.join(root, "source/seconds"), "utf8");
      expect(seconds).toBe("570\n");
      writeFiles(root, { "source/seconds": "0.001" });
      onTestFinished(() => writeFiles(root, { "source/seconds": seconds }));
      const results = JSON.stringify(await runAutograder());
      expect(results).toContain("ran out of time");
      expect(results).toMatch(/^{"score":0,"output":"NOT GRADED: staff must run/);
    });
  },
);

test.runIf(has("setpriv"))("a folder that students' code could enter is noticed", async () => {
  const open = folderOf();
  chmodSync(open, 0o711);
  const looking = assertNoAccess({ command: NODE, args: () => [], readable: [] }, await detectIsolation("limited"), [
    open,
  ]);
  await expect(looking).rejects.toThrow(isRoot && !isOpenToAll(NODE) ? "would run as root" : `could look into ${open}`);
});

test("no zip but an earlier autograder is replaced", async () => {
  const zip = path.join(folderOf({ "submissions.zip": "the class" }), "submissions.zip");
  const { exitCode } = await labgrade(["gradescope", "specs/bank-account.yaml", "--out", zip]);
  expect([exitCode, readFileSync(zip, "utf8")]).toEqual([2, "the class"]);
});

test("a timeout that Gradescope doesn't offer is refused", async () => {
  const args = ["gradescope", path.join(ROOT, "specs/bank-account.yaml"), "--timeout", "41"];
  const { exitCode, stderr } = await labgrade(args, { cwd: folderOf() });
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining("limit of 40")]);
});

test.runIf(has("shellcheck"))("shellcheck accepts the scripts", async () => {
  const folder = path.join(ROOT, "templates/gradescope");
  expect(await runIn(folder, "shellcheck", ...readdirSync(folder))).toMatchObject({ stdout: "", exitCode: 0 });
});
