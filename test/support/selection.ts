import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { BaseSequencer } from "vitest/node";

const TESTS = path.resolve(import.meta.dirname, "..");
/** The imports through which a test reaches a compiler, the built command, npm or a browser. */
const STARTS_PROCESSES = /^(execa|playwright-core|node:child_process)$|\/harness\/(sandbox\/|.*toolchain)/;
const QUICK_MARK = /^\/\/ @quick\b/m;
/** On a fresh checkout vitest knows no times, and a long file that starts last leaves the other cores idle. */
const LONGEST = [
  "package/install",
  "package/gradescope",
  "free-dialogue",
  "tool-cache",
  "containment",
  "reporters/html",
  "labs/labs",
  "authoring/validate",
];

/** What `npm run test:quick` runs: each file that starts no process, and the few that have a `// @quick` line. */
export function quickFiles() {
  return readdirSync(TESTS, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".test.ts"))
    .filter((name) => {
      const file = path.join(TESTS, name);
      return QUICK_MARK.test(readFileSync(file, "utf8")) || !startsProcesses(file);
    })
    .map((name) => path.posix.join("test", ...name.split(path.sep)));
}

function startsProcesses(file: string) {
  const imports = [...readFileSync(file, "utf8").matchAll(/^import ([^;"]+) from "([^"]+)";$/gm)];
  return imports.some(([, names, from]) => {
    if (names.startsWith("type ") || names === "{ ROOT }") return false;
    const target = path.resolve(path.dirname(file), from);
    const isHelper = from.startsWith(".") && target.startsWith(TESTS + path.sep);
    return isHelper ? startsProcesses(target) : STARTS_PROCESSES.test(from);
  });
}

export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    const longest = LONGEST.flatMap((name) => sorted.filter(({ moduleId }) => moduleId.endsWith(`${name}.test.ts`)));
    return [...new Set([...longest, ...sorted])];
  }
}
