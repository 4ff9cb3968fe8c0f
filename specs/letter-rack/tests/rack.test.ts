import { expect, test } from "vitest";
import { Rack } from "../src/Rack.ts";

function rackOf(letters: string): Rack {
  const rack = new Rack();
  for (const letter of letters) rack.add(letter);
  return rack;
}

test("add keeps the order", () => {
  expect(rackOf("TEA").toString()).toBe("TEA");
});

test("add refuses an eighth tile", () => {
  const rack = rackOf("LETTERS");
  expect(() => rack.add("A")).toThrow(/^The rack is full\.$/);
});

test("remove takes the first of two", () => {
  const rack = rackOf("LEVEL");
  expect([rack.remove("L"), rack.remove("V")]).toEqual([true, true]);
  expect(rack.toString()).toBe("EEL");
});

test("remove needs the letter", () => {
  expect(rackOf("TEA").remove("Z")).toBe(false);
});
