import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { cachedFolder } from "../../harness/languages/tool-cache.ts";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";

async function check(sample: string, XDG_CACHE_HOME: string, ...flags: string[]) {
  const args = ["check", "specs/math-dice.yaml", `submissions/math-dice/${sample}`, ...flags];
  return (await labgrade(args, { env: { XDG_CACHE_HOME } })).stdout;
}
const find = (cache: string, name: RegExp) =>
  path.join(
    cache,
    readdirSync(cache, { recursive: true }).find((entry) => name.test(entry)),
  );

test("a check says the same with the compiler's image, with a damaged one and with no cache", async () => {
  const cache = folderOf({});
  const first = await check("sample-dev", cache);
  expect(first).toContain("SpecialDie copies the array");
  const image = find(cache, /\.blob$/);
  writeFileSync(image, readFileSync(image).fill(0, 1_000_000));
  expect(await Promise.all([check("sample-dev", cache), check("sample-dev", "not/absolute")])).toEqual([first, first]);
});

test.runIf(has("javac"))("a JVM's archive that was cut short is made again", async () => {
  const cache = folderOf({});
  // One check needs the compiler and the driver, and spares the empty cache an archive of Checkstyle.
  const first = await check("sample-eli", cache, "--only", "compare-to");
  expect(first).toContain("compareTo");
  truncateSync(find(cache, /Compiler-\w+\.jsa$/), 10_000);
  expect(await check("sample-eli", cache, "--only", "compare-to")).toBe(first);
});

test("a kept folder is filled once, and again if its file is cut short", async () => {
  const cache = folderOf({});
  const keep = async (text: string) => {
    const folder = await cachedFolder(cache, "java-1", "a", async (draft) =>
      writeFileSync(path.join(draft, "a"), text),
    );
    return readFileSync(path.join(folder, "a"), "utf8");
  };
  expect([await keep("first"), await keep("second")]).toEqual(["first", "first"]);
  truncateSync(path.join(cache, "java-1", "a"), 2);
  expect(await keep("third")).toBe("third");
});
