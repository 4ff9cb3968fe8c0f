import type { Ending, Limit, Thrown } from "../../model/run.ts";
import { type Finding, type Place, showPlace, stemOf } from "../../model/source.ts";
import { helperNamed } from "../../model/support.ts";
import type { Evidence, Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { routineAt, titleOf, wordsOf } from "./own-code.ts";
import { clip } from "./quote.ts";

export const MORE_INPUT = "asks for more input than this check has";
export const ENDS_EARLY = "The program ends too soon";

const UNKNOWN_CLASS = /^(?:cannot find symbol: (?:class|variable) |Cannot find name ')\p{Lu}/u;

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
      return crash(`${actor} crashed with ${showThrown(ending.thrown)}`, ending.thrown, built);
    case "exited":
      return {
        ...failure(`${actor} exited with code ${ending.code}`, ending.place, "exit"),
        obstacle: obstacleAt("An early exit", ending.place, built),
      };
    case "outOfDice":
      return failure(
        `${actor} kept rolling after all the dice of this check were used up`,
        ending.place,
        "Too many rolls",
      );
    case "overLimit": {
      const [name, what, advice] = overLimit(ending.limit, built);
      const verdict = failure(`${actor} ${what}`, ending.place, ending.limit);
      const exhausted = ending.limit === "time" || ending.limit === "memory";
      const obstacle = obstacleAt(name, ending.place, built);
      return { ...verdict, message: `${verdict.message} ${advice}`.trim(), obstacle, ...(exhausted && { exhausted }) };
    }
    case "died":
      return { ...failure(`${actor} brought down its own process (${ending.detail})`), obstacle: "A crash" };
    case "waiting":
      return failure(`${actor} ${MORE_INPUT}`);
    case "finished":
      return { ...failure(`${actor} ended too soon`), obstacle: ENDS_EARLY };
  }
}

export function blockedBy(finding: Finding, { missing }: BuiltSubmission): Verdict {
  const isNamed = ({ file }: Finding): boolean => wordsOf(finding.message).includes(stemOf(file));
  const helper = helperNamed(finding.file);
  const mayFollow = helper !== undefined || UNKNOWN_CLASS.test(finding.message);
  const absent = missing.find(({ file }) => file === finding.file) ?? missing.find((one) => mayFollow && isNamed(one));
  if (absent !== undefined) return blockedByMissing(absent);
  if (helper !== undefined) {
    const message = `The lab's ${helper} can't use this code as it is declared: ${finding.message}`;
    return { status: "blocked", message, cause: message, obstacle: "A declaration doesn't fit the lab" };
  }
  return {
    status: "blocked",
    message: `This needs code that doesn't compile. ${showError(finding)}`,
    cause: compileCause(finding),
    obstacle: `${finding.file} doesn't compile`,
    evidence: { findings: [finding] },
  };
}

function blockedByMissing({ file, message }: Finding): Verdict {
  return { status: "blocked", message, cause: message, obstacle: `${file} is missing` };
}

export function compileCause(error: Finding): string {
  return `This needs code that doesn't compile. ${showPlace(error)}: ${error.message}`;
}

/** No compiler says that an unknown class is most often one that wasn't imported. */
export function showError(error: Finding): string {
  const text = `${showPlace(error)}: ${error.message}`;
  if (!UNKNOWN_CLASS.test(error.message)) return text;
  return `${text.replace(/(?<![.?])$/, ".")} Import it, or check its spelling.`;
}

export function crash(what: string, { types: [type], place }: Thrown, built: BuiltSubmission): Verdict {
  return { ...failure(what, place, type), obstacle: obstacleAt(type ?? "An error", place, built) };
}

/** "A stack overflow in MathDice.solve". */
export function obstacleAt(what: string, place: Place | undefined, { outline }: BuiltSubmission): string {
  const routine = place && routineAt(place, outline);
  return place === undefined ? what : `${what} in ${routine === undefined ? place.file : titleOf(routine)}`;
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

type LimitWords = [name: string, what: string, advice: string];

function overLimit(limit: Limit, { limits }: BuiltSubmission): LimitWords {
  const words: Record<Limit, LimitWords> = {
    time: ["A timeout", "ran out of time", "Look for a loop or a wait that never ends."],
    memory: [
      "Too much memory used",
      `used more than ${limits.memoryMb} MB of memory`,
      "Look for a collection or a text that grows without end.",
    ],
    output: ["Too much output", `printed more than ${limits.outputKb} KB`, "Look for a loop that never ends."],
    stack: ["A stack overflow", "overflowed the stack", "Look for recursion that never reaches its base case."],
    disk: ["Too much written to disk", "wrote more to disk than it may", ""],
    processes: ["Too many threads or processes", "started too many threads or processes", ""],
  };
  return words[limit];
}
