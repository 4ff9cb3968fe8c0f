import { expect, test } from "vitest";
import { bundle } from "../../harness/authoring/bundle.ts";
import { textOf } from "../../harness/authoring/files.ts";
import { folderOf } from "../support/files.ts";
import { toolchainsAt } from "../support/grading.ts";
import { runIn } from "../support/npm.ts";

const COMPILER = ["ts-morph", "@ts-morph/common", "@types/node"];
const STYLE = [{ needs: { lintConfigs: [{}] } }];
const STAFF_ONLY =
  /^harness\/(marking\/|reporters\/html\/|course\/(marks|gradebook|similarity|intake\/downloads)\/|authoring\/(validation|import)\/|grading\/grade-class|cli\/(grade|validate|init|handout))|@dodona|csv-parse/;

async function bundleOf(use: string, languages: string[], checks = []) {
  const variants = languages.map((language) => ({ language, checks }));
  return bundle(use, variants, await toolchainsAt());
}

test.each([
  ["handout", ["java"], STYLE, []],
  ["handout", ["typescript"], [], COMPILER],
  ["handout", ["typescript"], STYLE, [...COMPILER, "@biomejs/biome"]],
  ["autograder", ["java"], STYLE, []],
  ["autograder", ["java", "typescript"], [], COMPILER],
])("the copy for %s in %j has only what its checks use (%#)", async (use, languages, checks, packages) => {
  const { files } = await bundleOf(use, languages, checks);
  const names = Object.keys(files);
  expect(Object.keys(JSON.parse(textOf(files["package.json"])).dependencies)).toEqual(packages);
  expect(names.some((name) => name.endsWith(".java"))).toBe(languages.includes("java"));
  expect(names.includes("dist/typescript-compiler.cjs")).toBe(languages.includes("typescript"));

  // esbuild puts the path of each source file above its code.
  const code = names.filter((name) => /\.c?js$/.test(name)).map((name) => textOf(files[name]));
  const sources = [...new Set(code.join("\n").match(/(?<=^\/\/ )(harness|node_modules)\/.*/gm))];
  expect(sources).toContain("harness/grading/grader.ts");
  expect([...names, ...sources].filter((name) => STAFF_ONLY.test(name))).toEqual([]);
  const libraries = new Set(sources.flatMap((file) => /^.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(file)?.[1] ?? []));
  const notices = textOf(files["dist/NOTICES.txt"]);
  expect([...libraries].filter((name) => !notices.includes(`## ${name} `))).toEqual([]);
});

test("copies that differ have different names, so that npm never takes one for the other", async () => {
  const [plain, again, styled] = await Promise.all(
    [[], [], STYLE].map((checks) => bundleOf("handout", ["typescript"], checks)),
  );
  expect(again.name).toBe(plain.name);
  expect(styled.name).not.toBe(plain.name);
});

test("a handout's copy says why it has no other command", async () => {
  const folder = folderOf((await bundleOf("handout", ["java"])).files);
  const { exitCode, stderr } = await runIn(folder, process.execPath, "dist/labgrade.js", "grade", "x.yaml");
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('has "check" but no "grade"')]);
});
