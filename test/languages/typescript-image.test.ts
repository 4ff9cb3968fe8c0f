import { readdirSync, truncateSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { labgrade } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";

test("a check says the same with the compiler's image, with a damaged one and with no cache", async () => {
  const cache = folderOf({});
  const check = async (XDG_CACHE_HOME: string) =>
    (await labgrade(["check", "specs/math-dice.yaml", "submissions/math-dice/sample-dev"], { env: { XDG_CACHE_HOME } }))
      .stdout;
  const first = await check(cache);
  expect(first).toContain("SpecialDie copies the array");
  const [image] = readdirSync(cache, { recursive: true }).filter((name) => name.endsWith(".blob"));
  truncateSync(path.join(cache, image), 1_000_000);
  expect(await Promise.all([check(cache), check("not/absolute")])).toEqual([first, first]);
});
