import type { DirEntry } from "../dir-entry.ts";
import type { Attempt, Layout } from "./attempt.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";

// The most specific patterns come first, since Canvas's also matches some other services' names.
const SERVICES: Layout[] = [gradescope, moodle, blackboard, brightspace, canvas];

/** Claims the entries that follow the naming of any service. */
export const download: Layout = async (entries, expected) => {
  let attempts: Attempt[] = [];
  let rest: DirEntry[] = entries;
  for (const service of SERVICES) {
    const found = await service(rest, expected);
    attempts = attempts.concat(found.attempts);
    rest = found.rest;
  }
  // Brightspace adds an index.html, which belongs to no student.
  return { attempts, rest: rest.filter(({ name }) => attempts.length === 0 || name !== "index.html") };
};
