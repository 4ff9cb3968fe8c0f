import type { Item } from "../item.ts";
import type { Attempt, Layout } from "./attempt.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";

// The most telling names come first, since Canvas's pattern fits some of the others.
const SERVICES: Layout[] = [gradescope, moodle, blackboard, brightspace, canvas];

/** Everything here that any service's download would hold. */
export const download: Layout = async (items) => {
  let attempts: Attempt[] = [];
  let rest: Item[] = items;
  for (const service of SERVICES) {
    const found = await service(rest);
    attempts = attempts.concat(found.attempts);
    rest = found.rest;
  }
  // Brightspace adds a listing.
  return { attempts, rest: rest.filter(({ name }) => attempts.length === 0 || name !== "index.html") };
};
