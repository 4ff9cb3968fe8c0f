import { expect, test } from "vitest";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { stage } from "../../harness/grading/stage.ts";
import { folderOf } from "../support/files.ts";

const variant = (language, extension) => ({
  language,
  submit: [["RegularDie"], ["Game", "Viewer"]],
  alsoChecked: [],
  checks: [],
  helpers: [],
  referenceFiles: [],
  provided: [{ name: `Operator${extension}`, path: `Operator${extension}`, text: "given" }],
});
const BOTH = { id: "dice", variants: [variant("typescript", ".ts"), variant("java", ".java")] };

async function staged(files, lab = BOTH) {
  const result = stage(lab, await readSubmission(folderOf(files)));
  return { ...result, names: result.files.map(({ name }) => name).sort() };
}

test("a tidy submission needs no repair, whichever of its names a file has", async () => {
  expect(await staged({ "src/labs/RegularDie.java": "a", "Viewer.java": "b", "Operator.java": "given" })).toMatchObject(
    {
      language: "java",
      names: ["RegularDie.java", "Viewer.java"],
      repairs: [],
      missing: [],
      ambiguous: [],
    },
  );
});

test.each([
  "RegularDie-1.java",
  "RegularDie (2).java",
  "RegularDie(1)-3.java",
  "RegularDie - Copy.java",
  "RegularDie copy 2.java",
  "RegularDie-1b4e28ba-2fa1-11d2-883f-0016d3cca427.java",
  "regulardie.JAVA",
  "RegularDie.java.txt",
  "RegularDie.java-1.txt",
  "RegularDie.java.java",
  "regular_die.java",
  "lab/src/labs/regularDie.java",
])("%s is read as RegularDie.java, and the student is told", async (path) => {
  const { names, repairs } = await staged({ [path]: "a", "Game.java": "b" });
  expect(names).toEqual(["Game.java", "RegularDie.java"]);
  expect(repairs).toContain(`${path} was read as RegularDie.java.`);
});

test("a Java file takes the name of its public class, unless a file has that name", async () => {
  const { files, repairs } = await staged({
    "ada_final.java": "/*\npublic class Game */\npublic class RegularDie {}",
    "Game.java": "public class Game {}",
    "GameOld.java": "public class Game { int old; }",
  });
  expect(files.map(({ name, path }) => [name, path])).toEqual([
    ["Game.java", "Game.java"],
    ["RegularDie.java", "ada_final.java"],
  ]);
  expect(repairs).toContain("Tests and spare files are not graded: GameOld.java.");
});

test("helpers are kept, and provided files, tests and tooling are not", async () => {
  const { names, repairs } = await staged({
    "src/Game.ts": 'import "./Helper"; import "./part-1"; import "./regular-die";',
    "src/RegularDie.ts": "a",
    "src/regular-die.ts": "another file",
    "src/Helper-2.ts": "b",
    "src/part-1.ts": "c",
    "src/Operator.ts": "changed",
    "src/types.d.ts": "",
    "test/Game.test.ts": "",
    "test/mine.ts": 'import { test } from "vitest";',
    "vitest.config.ts": "",
    "node_modules/x/Game.ts": "other",
    ".labgrade/Game.ts": "other",
    "__MACOSX/src/Game.ts": "other",
  });
  expect(names).toEqual(["Game.ts", "Helper.ts", "RegularDie.ts", "part-1.ts", "regular-die.ts"]);
  expect(repairs).toContain("The lab's own files were used in place of src/Operator.ts.");
});

test("helpers of one name need a person only if something uses them", async () => {
  const helpers = { "week1/Main.java": "one", "week2/Main.java": "two" };
  expect(await staged({ ...helpers, "Game.java": "" })).toMatchObject({ names: ["Game.java"], ambiguous: [] });
  expect((await staged({ ...helpers, "Game.java": "Main.run();" })).ambiguous).toMatchObject([{ file: "Main.java" }]);
});

test("JUnit tests and module-info.java are dropped", async () => {
  const files = { "Game.java": "", "GameTest.java": "import org.junit.Test;", "module-info.java": "module a {}" };
  expect((await staged(files)).names).toEqual(["Game.java"]);
});

test("two different candidates go to a person, and identical ones don't", async () => {
  const { names, ambiguous, missing } = await staged({
    "Game.java": "one",
    "Game (1).java": "two",
    "RegularDie.java": "a\r\n",
    "backup/RegularDie.java": "a\n",
  });
  expect(names).toEqual(["RegularDie.java"]);
  expect(missing).toEqual([]);
  expect(ambiguous).toEqual([
    { file: "Game.java", message: "Game.java and Game (1).java differ, and each could be Game.java." },
  ]);
});

test.each([
  ["Viewer.class", "x"],
  ["my lab.docx", "x"],
  ["Game.java", "{\\rtf1 class Game {}}"],
])("a missing file's message names the %s that came instead", async (path, content) => {
  const { missing } = await staged({ "RegularDie.java": "a", [path]: content });
  expect(missing).toEqual([{ file: "Game.java", message: expect.stringContaining(`${path} can't take its place`) }]);
});

test("the language with more of the required files is graded, and a tie goes to a person", async () => {
  const java = { "RegularDie.java": "a", "Game.java": "b" };
  expect((await staged({ ...java, "Game.ts": "", "a.ts": "", "b.ts": "" })).language).toBe("java");
  const tie = await staged({ ...java, "RegularDie.ts": "a", "Game.ts": "b" });
  expect(tie.files).toEqual([]);
  expect(tie.ambiguous.map(({ file }) => file)).toEqual(["Game.ts", "RegularDie.ts"]);
});

test("no source, or source in a language that the lab doesn't take, is refused with the cause", async () => {
  expect(await staged({})).toMatchObject({ language: null, refusal: "No files were handed in." });
  expect((await staged({ "lab.docx": "x" })).refusal).toContain("only lab.docx");
  const javaOnly = { id: "dice", variants: [variant("java", ".java")] };
  expect((await staged({ "Game.ts": "" }, javaOnly)).refusal).toBe("This is TypeScript, and the lab takes only Java.");
});

test("a library's jar is not named as what came in place of a missing file, and the student's own is", async () => {
  const { missing } = await staged({ "Game.java": "b", "lib/junit.jar": "j", "work.jar": "w" });
  expect(missing[0].message).toContain("was not handed in. work.jar can't take its place");
});
