import { expect, test } from "vitest";
import { Rack } from "../src/Rack.ts";

test.each([
  ["A", 1],
  ["X", 3],
  ["SEQUOIA", 11],
])("%s scores %i", (word, points) => {
  const rack = new Rack();
  for (const letter of word) rack.add(letter);
  expect(rack.score()).toBe(points);
});
