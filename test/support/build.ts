import { execaNode } from "execa";

/** The command and its child processes run from `dist/`, so tests need it fresh. */
export async function setup() {
  await execaNode("scripts/build.js");
}
