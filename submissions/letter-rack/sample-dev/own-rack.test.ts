import { beforeEach, describe, expect, it } from "vitest";
import { Rack } from "./Rack";

describe("a full rack", () => {
  let rack: Rack;
  beforeEach(() => {
    rack = new Rack();
    [..."AXOLOTL"].forEach((letter) => rack.add(letter));
  });

  it("has a score", () => expect(rack.score()).toBe(15));
});
