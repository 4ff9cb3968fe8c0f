import { readFileSync } from "node:fs";
import path from "node:path";
import { subset } from "semver";
import { expect, test } from "vitest";
import { ROOT } from "../support/cli.ts";

const read = (name: string) => JSON.parse(readFileSync(path.join(ROOT, name), "utf8"));

test.each(["package.json", "templates/handout/typescript/package.json"])(
  "every Node that %s allows suits every dependency",
  (name) => {
    const narrower = Object.entries(read("package-lock.json").packages).filter(
      ([, { engines, optional }]) => engines?.node && !optional && !subset(read(name).engines.node, engines.node),
    );
    expect(narrower.map(([folder]) => folder)).toEqual([]);
  },
);
