import { expect, test } from "vitest";
import { Rack } from "../src/Rack.ts";

function rackOf(letters: string): Rack {
  const rack = new Rack();
  for (const letter of letters) rack.add(letter);
  return rack;
}

test("a new rack is worth nothing", () => {
  expect(rackOf("").score()).toBe(0);
});

// BEGIN SOLUTION
test("it holds seven and no more", () => {
  const full = rackOf("BOXWOOD");
  expect(() => full.add("S")).toThrow(new RangeError("The rack is full."));
  expect(full.score()).toBe(15);
});

test("it gives up one tile at a time", () => {
  const tiles = rackOf("ANANAS");
  expect([..."AAB"].map((letter) => tiles.remove(letter))).toEqual([true, true, false]);
  expect([tiles.toString(), tiles.score()]).toEqual(["NNAS", 10]);
});
// STARTER: // TODO: add your own tests.
// END SOLUTION
