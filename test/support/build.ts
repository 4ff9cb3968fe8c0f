import { execaNode } from "execa";
import { has } from "./tools.ts";

export async function setup() {
  // The command and its child processes run from `dist/`, so tests need it fresh.
  await execaNode("scripts/build.js");
  return () => {
    const missing = ["javac", "checkstyle", "bwrap", "chromium", "actionlint"].filter((program) => !has(program));
    if (missing.length > 0) console.log(`Left out: the tests that need ${missing.join(", ")}.`);
  };
}
