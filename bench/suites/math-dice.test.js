// The vitest suite that an instructor might write for Math Dice. The benchmark copies it beside each submission.
import { afterEach, expect, test, vi } from "vitest";
import { MathDice } from "./MathDice.js";
import { RegularDie } from "./RegularDie.js";
import { SpecialDie } from "./SpecialDie.js";

afterEach(() => vi.restoreAllMocks());

function script(faces, sides) {
  const random = vi.spyOn(Math, "random");
  for (const face of faces) random.mockReturnValueOnce((face - 0.5) / sides);
}

function showing(die, face) {
  script([face], die.sides());
  die.roll();
  return die;
}

test("a regular die has six sides", () => expect(new RegularDie().sides()).toBe(6));
test.each([2, 12, 100])("a regular die takes %i sides", (sides) => expect(new RegularDie(sides).sides()).toBe(sides));
test.each([-1, 1, 101])("a regular die refuses %i sides", (sides) =>
  expect(() => new RegularDie(sides)).toThrow(RangeError),
);
test.each([1, 4, 6])("a regular die shows %i", (face) => expect(showing(new RegularDie(), face).value()).toBe(face));
test("a special die shows its values", () => expect(showing(new SpecialDie([7, 20, 4]), 2).value()).toBe(20));
test("a special die takes a set", () => expect(new SpecialDie(new Set([7, 20, 4])).sides()).toBe(3));
test("a special die copies its array", () => {
  const values = [7, 20];
  const die = new SpecialDie(values);
  values[0] = 9;
  expect(die.value()).toBe(7);
});
test.each([
  [2, 5, -1],
  [5, 2, 1],
  [3, 3, 0],
])("compareTo orders %i and %i", (a, b, sign) =>
  expect(Math.sign(showing(new RegularDie(), a).compareTo(showing(new RegularDie(12), b)))).toBe(sign),
);
test("equals looks at the index", () => expect(new SpecialDie([1]).equals(new SpecialDie([2]))).toBe(true));
test("equals tells indexes apart", () => expect(showing(new RegularDie(), 2).equals(new RegularDie())).toBe(false));
test("equals looks at the class", () => expect(new RegularDie().equals(new SpecialDie([1]))).toBe(false));
test("equals refuses null", () => expect(new RegularDie().equals(null)).toBe(false));
test("a die's text", () => expect(showing(new RegularDie(8), 3).toString()).toBe("RegularDie with 8 sides (value: 3)"));
test("a new game's text", () =>
  expect(new MathDice().toString()).toBe("Target dice:\n  1  1\nScoring dice:\n  1  1  1\n"));
test.each([
  [[1, 5], [2, 6, 6], undefined],
  [[10, 5], [2, 4, 3], undefined],
  [[5, 1], [3, 2, 4], "  MINUS  PLUS\n"],
  [[5, 5], [5, 2, 1], "  POWER  TIMES\n"],
  [[5, 2], [6, 5, 3], "  TIMES  DIVIDE\n"],
  [[10, 1, 10], [1, 5, 5, 2], "  TIMES  PLUS  POWER\n"],
  [[1, 1, 11], [3, 5, 4, 5], "  MINUS  POWER  MINUS\n"],
])("solves %j from %j", (target, scoring, result) => {
  const game = new MathDice(target.length, scoring.length);
  script(target, 12);
  script(scoring, 6);
  game.play();
  expect(game.toString().split("Result:\n")[1]).toBe(result);
});
