import { appendFileSync, cpSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LAB_LANGUAGES } from "../labs/support.ts";
import { labgrade, ROOT } from "../support/cli.ts";
import { copyOf, writeFiles } from "../support/files.ts";

const RELEASE = path.join(ROOT, "test/fixtures/release-0.1.0");
const RULES = {
  java: `<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">
<module name="Checker"><module name="TreeWalker"><module name="MagicNumber"/></module></module>`,
  typescript: JSON.stringify({ linter: { rules: { recommended: false, style: { noMagicNumbers: "error" } } } }),
};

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
    writeFiles(cwd, { ".labgrade/rules": RULES[language] });
    const style = { id: "style", name: "No bare numbers", points: 1, style: "rules" };
    appendFileSync(path.join(cwd, ".labgrade/lab.yaml"), `  - ${JSON.stringify(style)}\n`);
    const right = readFileSync(path.join(cwd, name), "utf8");
    const saves = [
      () => writeFiles(cwd, { [name]: right.replace("sides < 2", "sides < unknown") }),
      () => rmSync(path.join(cwd, name)),
      () => writeFiles(cwd, { [name]: right.replace("sides) + 1", "sides) + 7") }),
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
    const failsStyle = (screen) => /✗.*No bare numbers/.test(screen);
    expect([screens[0], screens[3]].map(failsStyle)).toEqual([false, true]);
    expect(new Set(screens).size).toBe(4);
    expect([...children]).toEqual([expect.stringMatching(/\w/)]);
  },
);
