import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, LANGUAGES } from "../support/grading.ts";

const SOURCES = {
  typescript: `import * as fs from "node:fs";
export function read(name: string): string { return fs.readFileSync(name, "utf8"); }
export function size(name: string): number { return fs.statSync(name).size; }
export function write(name: string, text: string): void { fs.writeFileSync(name, text); }
export function remove(name: string): void { fs.rmSync(name); }
export function unflushed(name: string): void { fs.createWriteStream(name).write("lost"); process.exit(0); }
if (require.main === module) {
  const [command, name = "", text = ""] = process.argv.slice(2);
  if (command === "add") fs.appendFileSync(name, text + "\\n");
  else if (command === "unflushed") unflushed(name);
  else if (command === "remove") remove(name);
  else console.log(fs.existsSync(name) ? read(name) : "none");
}
`,
  java: `import java.nio.file.*;
public class Notes {
  static String read(String name) throws Exception { return Files.readString(Path.of(name)); }
  static long size(String name) throws Exception { return Files.size(Path.of(name)); }
  static void write(String name, String text) throws Exception { Files.writeString(Path.of(name), text); }
  static void remove(String name) throws Exception { Files.delete(Path.of(name)); }
  public static void main(String[] args) throws Exception {
    Path file = Path.of(args[1]);
    if (args[0].equals("add")) Files.writeString(file, args[2] + "\\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    else if (args[0].equals("unflushed")) new java.io.PrintWriter(args[1]).print("lost");
    else if (args[0].equals("remove")) remove(args[1]);
    else System.out.println(Files.exists(file) ? read(args[1]) : "none");
  }
}
`,
};

const WORDS = "word\n".repeat(1_000_000);
const steps = (...list) => ({ steps: list });
const reads = (name, returns) => ({ call: `read("${name}")`, returns });
const writing = (writes, more = {}) => ({ ...steps('write("out.txt", "Total 3.14159")'), writes, ...more });
const launches = (...list) => ({ run: "Notes", launches: list });

// Each row is a check, its status, and a part of what it says.
const ROWS = [
  ["data is there, folders too", steps(reads("poem.txt", "Roses\n"), reads("more/é.txt", "deep")), "passed"],
  ["a large file is there", steps({ call: 'size("words.txt")', returns: WORDS.length }), "passed"],
  ["data can be changed", steps('write("poem.txt", "Lilac\\n")', reads("poem.txt", "Lilac\n")), "passed"],
  ["data can be removed", { ...steps('remove("more/é.txt")'), writes: { "more/é.txt": null } }, "passed"],
  ["data is fresh again", steps(reads("poem.txt", "Roses\n"), reads("more/é.txt", "deep")), "passed"],
  [
    "files lie over data",
    { files: { "poem.txt": "Own", "a/b.txt": "B" }, ...steps(reads("poem.txt", "Own"), reads("a/b.txt", "B")) },
    "passed",
  ],
  ["files are gone afterwards", { run: "Notes", args: ["show", "a/b.txt"], prints: "none" }, "passed"],
  ["a written file is right", writing({ "out.txt": "Total 3.14159\n" }), "passed"],
  ["a written file is wrong", writing({ "out.txt": "Total 3" }), "failed", '"file":"out.txt"'],
  ["exact applies", writing({ "out.txt": "Total 3.14159\n" }, { exact: true }), "failed"],
  ["within and ignore apply", writing({ "out.txt": "total 3.14" }, { within: 0.01, ignore: ["case"] }), "passed"],
  ["a pattern", writing({ "out.txt": { matches: "^Total \\d" } }), "passed"],
  ["the reference's file", writing({ "out.txt": { matchesReference: true } }), "passed"],
  ["a file that is missing", writing({ "other.txt": "" }), "failed", "there is no such file"],
  ["a file that should not be", writing({ "out.txt": null }), "failed", "There should be no file out.txt"],
  ["unflushed text is lost", { run: "Notes", args: ["unflushed", "u.txt"], writes: { "u.txt": "lost" } }, "failed"],
  [
    "feedback shows the given files",
    { files: { "in.txt": "given" }, ...steps(reads("in.txt", "x")) },
    "failed",
    '{"name":"in.txt","text":"given"}',
  ],
  [
    "launches share a folder",
    launches(
      { args: ["add", "log.txt", "one"] },
      { args: ["add", "log.txt", "two"], writes: { "log.txt": "one\ntwo" } },
      { args: ["remove", "poem.txt"] },
      { args: ["show", "poem.txt"], prints: "none" },
      { args: ["show", "log.txt"], matchesReference: true },
    ),
    "passed",
  ],
  [
    "a failing launch shows those before it",
    launches({ args: ["add", "log.txt", "one"] }, { args: ["show", "log.txt"], prints: "two" }),
    "failed",
    "add log.txt one",
  ],
];

function labWith(more, files = {}) {
  const spec = { formatVersion: 1, lab: "notes", reference: "reference", submit: ["Notes"], ...more };
  const folder = folderOf({
    "lab.yaml": JSON.stringify(spec, null, 1),
    "reference/java/Notes.java": SOURCES.java,
    "reference/typescript/Notes.ts": SOURCES.typescript,
    ...files,
  });
  return loadLab(path.join(folder, "lab.yaml"));
}

const checkOf = ([name, check], index = 0) => ({ id: `check-${index}`, name, points: 1, ...check });

for (const { language, extension, skip } of LANGUAGES) {
  for (const level of ["full", "limited"]) {
    describe.skipIf(skip)(`${language} at ${level} isolation`, () => {
      let grade;
      beforeAll(async () => {
        const data = { "data/poem.txt": "Roses\n", "data/more/é.txt": "deep", "data/words.txt": WORDS };
        const lab = labWith({ data: "data", checks: ROWS.map(checkOf) }, data);
        grade = await gradeOf(lab, { [`Notes${extension}`]: SOURCES[language] }, { level });
      });

      test.for(ROWS)("%s", ([name, , status, says = ""]) => {
        const check = grade.checks.find((one) => one.name === name);
        expect(check.status, check.message).toBe(status);
        expect(JSON.stringify(check)).toContain(says);
      });
    });
  }
}

test.for([
  [{ files: { "../up.txt": "x" }, run: "Notes", prints: "x" }, "is not a file inside the working folder"],
  [{ files: { a: "x", "a/b": "y" }, run: "Notes", prints: "x" }, "can't be both a file and the folder"],
  [{ run: "Notes", writes: {} }, "names no file"],
  [{ run: "Notes", args: ["a"], launches: [{ prints: "x" }] }, "goes in the launch"],
  [{ run: "Notes", launches: [{ args: ["a"] }] }, "asserts nothing"],
])("%j is refused", ([check, message]) => {
  expect(() => labWith({ checks: [checkOf(["n", check])] })).toThrow(message);
});

test("data that holds the reference is refused, since students get all of it", () => {
  expect(() => labWith({ data: ".", checks: [checkOf(ROWS[0])] })).toThrow("holds the spec or the reference");
});
