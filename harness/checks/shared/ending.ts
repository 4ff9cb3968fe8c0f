import type { Ending, Limit, Thrown } from "../../model/run.ts";
import { type Finding, type Place, showPlace, stemOf } from "../../model/source.ts";
import { helperNamed } from "../../model/support.ts";
import type { Evidence, Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { clip } from "./quote.ts";

export const MORE_INPUT = "asks for more input than this check has";

/** The verdict on a run that stopped when it shouldn't have. `actor` starts the sentence: "The program". */
export function judgeEnding(ending: Ending, actor: string, built: BuiltSubmission): Verdict {
  switch (ending.kind) {
    case "blocked":
      return blockedBy(ending.finding, built);
    case "unsupported": {
      const message = `The code uses ${ending.what}, which labgrade can't follow, so a person will look at it.`;
      return { status: "review", message, cause: message };
    }
    case "crashed":
      return failure(`${actor} crashed with ${showThrown(ending.thrown)}`, ending.thrown.place, ending.thrown.types[0]);
    case "exited":
      return failure(`${actor} exited with code ${ending.code}`, ending.place, "exit");
    case "outOfDice":
      return failure(`${actor} kept rolling after all the dice of this check were used up`, ending.place, "dice");
    case "overLimit": {
      const [what, advice] = overLimit(ending.limit, built);
      const verdict = failure(`${actor} ${what}`, ending.place, ending.limit);
      const exhausted = ending.limit === "time" || ending.limit === "memory";
      return { ...verdict, message: `${verdict.message} ${advice}`.trim(), ...(exhausted && { exhausted }) };
    }
    case "died":
      return failure(`${actor} brought down its own process (${ending.detail})`);
    case "waiting":
      return failure(`${actor} ${MORE_INPUT}`);
    case "finished":
      return failure(`${actor} ended too soon`);
  }
}

export function blockedBy(finding: Finding, { missing }: BuiltSubmission): Verdict {
  const absent = missing.find(({ file }) => file === finding.file);
  if (absent !== undefined) return { status: "blocked", message: absent.message, cause: absent.message };
  const helper = helperNamed(finding.file);
  if (helper !== undefined) {
    const message =
      missing.find(({ file }) => finding.message.split(/[^\p{L}\d_$]+/u).includes(stemOf(file)))?.message ??
      `The lab's ${helper} can't use this code as it is declared: ${finding.message}`;
    return { status: "blocked", message, cause: message };
  }
  const message = `This needs code that doesn't compile. ${showPlace(finding)}: ${finding.message}`;
  return { status: "blocked", message, cause: message, evidence: { findings: [finding] } };
}

export function showThrown({ types, message }: Thrown): string {
  return `${types[0] ?? "an error"}${message === "" ? "" : ` (${clip(message)})`}`;
}

/** Failures of one `kind` at one place have one cause, whichever check came upon them. */
export function failure(what: string, place?: Place, kind?: string): Verdict {
  if (place === undefined) return { status: "failed", message: `${what}.`, cause: what };
  const findings = [{ ...place, message: `${what}.` }];
  return {
    status: "failed",
    message: `${what}, at ${showPlace(place)}.`,
    cause: `${kind} at ${showPlace(place)}`,
    evidence: { findings },
  };
}

export function withEvidence(verdict: Verdict, evidence: Evidence): Verdict {
  return { ...verdict, evidence: { ...evidence, ...verdict.evidence } };
}

function overLimit(limit: Limit, { limits }: BuiltSubmission): [string, string] {
  const words: Record<Limit, [string, string]> = {
    time: ["ran out of time", "Look for a loop or a wait that never ends."],
    memory: [
      `used more than ${limits.memoryMb} MB of memory`,
      "Look for a collection or a text that grows without end.",
    ],
    output: [`printed more than ${limits.outputKb} KB`, "Look for a loop that never ends."],
    stack: ["overflowed the stack", "Look for recursion that never reaches its base case."],
    disk: ["wrote more to disk than it may", ""],
    processes: ["started too many threads or processes", ""],
  };
  return words[limit];
}
