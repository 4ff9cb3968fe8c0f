import { describe, expect, test } from "vitest";
import { parseAction } from "../../harness/checks/steps/parse.ts";
import { linkValue } from "../../harness/checks/values/graph.ts";
import type { Action } from "../../harness/model/action.ts";
import { drawOf } from "../../harness/model/dice.ts";
import type { Run } from "../../harness/model/run.ts";
import { openBench } from "./typescript-support.ts";

const { build, observe, toolchain } = await openBench();

const { program } = await build(
  {
    "Box.ts": `import { check } from "./Check";
import { Shape } from "./Broken";
export enum Size { Small, Large }
export const enum Word { Yes = "y" }
class Full extends RangeError {}
class Secret {}
export class Box {
  static made = 0;
  label = "box";
  constructor(readonly items: unknown = [], shape?: Shape) { Box.made++; }
  fill(): void {
    throw new Full("It is full.");
  }
  check() { check(); }
  size() { return [Size.Large]; }
  word() { return Word.Yes; }
  say() { console.log("%d items", 2); }
  async later() { await new Promise((done) => setTimeout(done, 9000)); return "late"; }
  isPlain() { return (this.items as object).constructor === Array; }
  mistyped(): number { return "text"; }
}`,
    "Demo.ts": `export default function roll() { return Math.ceil(Math.random() * 6); }\nconsole.log(roll(), roll(), roll());`,
    "Old.ts": "class Old { age() { return 90n; } }\nmodule.exports = { Old };",
    "Broken.ts": "export interface Shape {}\nexport class Broken {\n  oops( {\n}",
    "Twice.ts": "export class Twice {}\nlet a = 1;\nlet a = 2;",
    "Needy.ts": 'import { Gone } from "./Gone.js";\nexport class Needy extends Gone {}',
  },
  { "Check.ts": 'export function check() { throw new Error("No."); }' },
);

async function take(steps: (string | Action)[], run: Partial<Run> = {}) {
  const actions = steps.map((step) => (typeof step === "string" ? parseAction(step) : step));
  const [observation] = await observe(program, [{ task: { kind: "calls", actions }, ...run }]);
  return observation;
}

const number = (text: string) => ({ kind: "number", text });
const text = (value: string) => ({ kind: "text", value });
const returned = (value: object) => ({ kind: "returned", value });
const absent = (message: string) => ({ kind: "absent", message: expect.stringContaining(message) });
const enumStep = (code: string, enumType: string) => ({ ...parseAction(code), enumType }) as Action;

const OUTCOMES: [string | Action, object][] = [
  ["const box = new Box([1, 2.5])", returned({ kind: "nothing" })],
  ["box.items", returned({ kind: "list", items: [number("1"), number("2.5")] })],
  ["box.isPlain()", returned({ kind: "boolean", value: true })],
  ['box.label = "crate"', returned({ kind: "nothing" })],
  ["box.label", returned(text("crate"))],
  ["new Box(new Set([1])).items", returned({ kind: "set", items: [number("1")] })],
  ['new Box(new Map([["a", null]])).items', returned({ kind: "map", entries: [[text("a"), { kind: "null" }]] })],
  ["Box.made", returned(number("3"))],
  ["box", returned({ kind: "object", type: "Box" })],
  ["box.say()", { printed: "2 items\n" }],
  ["box.later()", returned(text("late"))],
  ["box.mistyped()", returned(text("text"))],
  ["new Old().age()", returned(number("90"))],
  [enumStep("box.size()", "Size"), returned({ items: [{ kind: "enum", type: "Size", name: "Large" }] })],
  [enumStep("box.word()", "Word"), returned({ kind: "enum", type: "Word", name: "Yes" })],
  [
    "box.fill()",
    { thrown: { types: ["Full", "RangeError", "Error"], message: "It is full.", place: { file: "Box.ts", line: 12 } } },
  ],
  ["box.check()", { thrown: { message: "No.", place: { file: "Box.ts", line: 14 } } }],
  ["box.empty()", absent("Box has no method called empty")],
  ["box.label()", absent("a property, not a method")],
  ["Size.Huge", absent("Size has no member called Huge")],
  ["new Secret()", absent("Box.ts declares Secret but does not export it")],
  ["new Crate()", absent("No file exports Crate")],
];

describe("steps, beside files that are broken", async () => {
  const observation = await take(OUTCOMES.map(([step]) => step));

  test.each(OUTCOMES.map(([step, outcome], index) => ({ step, outcome, index })))("$step", ({ outcome, index }) => {
    const result = observation?.outcomes[index];
    expect(result?.kind === "returned" ? { ...result, value: linkValue(result) } : result).toMatchObject(outcome);
  });
});

test.each([
  ["Broken", { file: "Broken.ts", line: 4 }],
  ["Twice", { file: "Twice.ts", line: 3, message: expect.stringContaining("redeclare") }],
  ["Needy", { file: "Gone.ts" }],
])("%s blocks the step that needs it", async (name, finding) => {
  expect(await take(["new Box()", `new ${name}()`])).toMatchObject({
    outcomes: [{ kind: "returned" }],
    ending: { kind: "blocked", finding },
  });
});

test("a demonstration at the foot of a file costs neither dice nor output", async () => {
  const observation = await take(["roll()", "roll()"], { script: { draws: [drawOf(5, 6), drawOf(2, 6)] } });
  expect(observation?.outcomes).toEqual(["5", "2"].map((face) => ({ ...returned(number(face)), printed: "" })));
});

test("a step is shown as TypeScript", () => {
  const step = 'const box = new Box([1, -2.0, "a\\n"], null).items[0].open(true)';
  expect(toolchain.show(parseAction(step))).toBe(step);
  expect(toolchain.show(parseAction("box.put(1 as long)"))).toBe("box.put(1)");
});
