import { symlinkSync } from "node:fs";
import path from "node:path";
import { beforeAll, expect, test } from "vitest";
import { writeFiles } from "../../harness/authoring/files.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { gradeOf, toolchainsAt } from "../support/grading.ts";
import { calling, checksOf, labWith, lostIn } from "./support.ts";

const PACKAGES = {
  "node_modules/cup-kit/package.json": JSON.stringify({
    name: "cup-kit",
    type: "module",
    exports: { ".": { types: "./index.d.ts", import: "./index.js" } },
    dependencies: { sides: "1" },
  }),
  "node_modules/cup-kit/index.js": `import sides from "sides"; import { readFileSync } from "node:fs"; import "node:http";
    const id = Math.random(); let uses = 0;
    export const roll = () => Math.floor(Math.random() * sides) + 1;
    export const use = () => ++uses;
    export const total = () => 7;
    export const motto = () => readFileSync(new URL("./motto.txt", import.meta.url), "utf8");
    export class Board { constructor(last) { this.last = last; } }`,
  "node_modules/cup-kit/motto.txt": "roll on",
  "node_modules/cup-kit/index.d.ts":
    "import 'sides'; export function roll(): number; export function use(): number;" + 'import "./more";',
  "node_modules/cup-kit/more.d.ts": 'export {}; declare module "./index" { function motto(): string }',
  "node_modules/cup-kit/node_modules/sides/package.json": '{ "name": "sides", "version": "1.0.0", "main": "index.js" }',
  "node_modules/cup-kit/node_modules/sides/index.js": "module.exports = 6;",
};
/** These are installed for labgrade itself: CommonJS with separate types, an ES module, and one with both forms. */
const REAL = ["luxon", "@types/luxon", "p-limit", "diff"];
const GAME = `import { roll } from "cup-kit";
import { DateTime } from "luxon";
import pLimit from "p-limit";
import { diffWords } from "diff";
export const turn = (): number => roll();
export const weekday = (): number => DateTime.fromISO("2027-03-05").weekday;
export const queued = (): Promise<number> => pLimit(1)(() => 3);
export const changes = (): number => diffWords("a b", "a c").filter((part) => part.added).length;
export const total = (): number => 7;
`;
const CHECKS = {
  compiles: { compiles: true },
  dice: calling("turn()", 4, { dice: [{ d6: [4] }] }),
  luxon: calling("weekday()", 5),
  module: calling("queued()", 3),
  both: calling("changes()", 1),
  named: calling("new Board(20).last", 20),
  whole: calling("cupKit.total()", 7),
  fresh: calling("use()", 1, { each: { n: [1, 2] } }),
  file: calling("motto()", "roll on"),
  own: calling("total()", 7),
  bans: { structure: { file: "Game", bans: ["cup-kit.use", "luxon.Duration"] } },
  "bans-more": { structure: { file: "Game", bans: ["cup-kit.motto"] } },
};
let lab;

beforeAll(() => {
  const head = "formatVersion: 1\nlab: lab\nreference: reference\nsubmit: [Game]\n";
  const folder = folderOf({
    ...PACKAGES,
    "node_modules/@types/.keep": "",
    "labs/lab.yaml": `${head}libraries: [cup-kit, luxon, p-limit, diff]\n${checksOf(CHECKS)}`,
    "labs/reference/typescript/Game.ts": GAME,
  });
  for (const name of REAL) symlinkSync(path.join(ROOT, "node_modules", name), path.join(folder, "node_modules", name));
  lab = loadLab(path.join(folder, "labs/lab.yaml"));
});

test.each(["full", "limited"])("work that uses packages passes under %s isolation", async (level) => {
  expect(lostIn(await gradeOf(lab, { "Game.ts": GAME }, { level }))).toEqual({});
});

test("packages' types and bans apply, and a package never stands in for the student's function", async () => {
  const game = `${GAME.replace(/export const total.*/, "")}import { motto, use } from "cup-kit";
    export const wrong = (): string => DateTime.now().year;
    export const count = (): number => use() + motto().length;`;
  const lost = lostIn(await gradeOf(lab, { "Game.ts": game, "diff.ts": "export const mine = 1;" }));
  expect(Object.keys(lost)).toEqual(["compiles", "own", "bans", "bans-more"]);
  expect(lost.bans).toMatch(/^failed: .*use/);
});

test("a handout brings the packages, and gives the same verdicts", async () => {
  const out = folderOf();
  const files = await handoutOf(lab, lab.variants[0], await toolchainsAt());
  writeFiles(out, files);
  expect(JSON.parse(files["package.json"]).dependencies.luxon).toBe("file:.labgrade/packages/luxon");
  expect(lostIn(await gradeOf(loadLab(path.join(out, ".labgrade/lab.yaml")), { "Game.ts": GAME }))).toEqual({});
});

test.each([
  ["absent-kit", /lab\.yaml:5.*absent-kit is not installed/],
  ["cup-kit/extra", /List cup-kit, which brings its subpaths/],
  ["fs", /part of Node/],
  ["lib/kit.jar", /is for Java/],
])("the library %s is refused at its line", (name, message) => {
  const spec = `submit: [Game]\nlibraries: [${name}]\n${checksOf(CHECKS)}`;
  expect(() => labWith(spec, { ...PACKAGES, "reference/typescript/Game.ts": GAME })).toThrow(message);
});
