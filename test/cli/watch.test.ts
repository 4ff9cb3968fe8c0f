import { cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LAB_LANGUAGES } from "../labs/support.ts";
import { labgrade, ROOT } from "../support/cli.ts";
import { copyOf, writeFiles } from "../support/files.ts";

const RELEASE = path.join(ROOT, "test/fixtures/release-0.1.0");

/** The processes that this one has started and not ended. Only Linux tells. */
function childrenOf(pid: number) {
  return process.platform === "linux" ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").trim() : "unknown";
}

test.for(LAB_LANGUAGES.filter(({ skip }) => !skip))(
  "check --watch keeps its $language tools running, and prints what a new check would",
  async ({ language, extension }) => {
    const cwd = copyOf(path.join(RELEASE, `handout-${language}`));
    const name = `src/Cup${extension}`;
    cpSync(path.join(RELEASE, "reference", language), path.join(cwd, "src"), { recursive: true });
    const right = readFileSync(path.join(cwd, name), "utf8");
    const saves = [
      () => writeFiles(cwd, { [name]: right.replace("sides < 2", "sides < unknown") }),
      () => rmSync(path.join(cwd, name)),
      () => writeFiles(cwd, { [name]: right.replace("sides) + 1", "sides) + 2") }),
      () => writeFiles(cwd, { [name]: right }),
    ];

    const running = labgrade(["check", "--watch"], { cwd });
    onTestFinished(() => void running.kill());
    const [screens, fresh, children] = [[], [], new Set()];
    let lines = [];
    for await (const line of running) {
      if (!line.startsWith("Waiting")) {
        lines.push(line);
        continue;
      }
      screens.push(lines.join("\n").trim());
      lines = [];
      children.add(childrenOf(running.pid));
      // The first screen is from new tools itself, and the last is for the same work.
      if (screens.length > 1 && saves.length > 0) fresh.push((await labgrade(["check"], { cwd })).stdout.trim());
      if (saves.length === 0) running.kill("SIGINT");
      else saves.shift()();
    }
    expect(screens.slice(1)).toEqual([...fresh, screens[0]]);
    expect(new Set(screens).size).toBe(4);
    expect([...children]).toEqual([expect.stringMatching(/\w/)]);
  },
);
