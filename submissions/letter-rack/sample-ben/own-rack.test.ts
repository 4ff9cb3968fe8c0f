import { beforeEach, describe, expect, it } from "vitest";
import { Rack } from "./Rack";

describe("a full rack", () => {
  let rack: Rack;
  beforeEach(() => {
    rack = new Rack();
    [..."AXOLOTL"].forEach((letter) => rack.add(letter));
  });

  it("takes no more", () => expect(() => rack.add("S")).toThrow(/full\.$/));
  it("has a score", () => expect(rack.score()).toBe(15));
  it("loses tiles", () => {
    expect([rack.remove("O"), rack.remove("A"), rack.remove("A")]).toEqual([true, true, false]);
    expect(`${rack}`).toBe("XLOTL");
  });
});
