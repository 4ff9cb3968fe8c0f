import { stripVTControlCharacters } from "node:util";
import { faceOf, type Script, seededDraws } from "../../model/dice.ts";
import type { Observation } from "../../model/run.ts";
import type { Evidence } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import type { Command } from "./keys.ts";
import { clip } from "./quote.ts";

export const MAX_FINDINGS = 50;
const MAX_DICE = 120;
/** A script is shown up to this length even where the run stopped sooner. */
const MAX_UNUSED_DICE = 24;
const MAX_REPLY = 2000;
const MAX_REPLIES = 30;

export function drawnBy({ replies }: Observation): number {
  return replies.at(-1)?.drawn ?? 0;
}

/** The scripted dice, and those of the seeded rest that were drawn: `d12: 5 1, d6: 3 2 4`. */
export function diceOf({ draws, rest }: Script, drawn: number, { draws: logged }: Observation): string | undefined {
  const next = rest && seededDraws(rest.seed, rest.sides);
  const length = next === undefined ? Math.min(draws.length, Math.max(drawn, MAX_UNUSED_DICE)) : drawn;
  let text = "";
  let previous: number | undefined;
  for (let index = 0; index < Math.min(length, MAX_DICE); index++) {
    const draw = draws[index] ?? next?.();
    if (draw === undefined) break;
    const sides = draw.sides || (logged[index]?.sides ?? 0);
    if (sides !== previous) text += `${text && ", "}${sides === 0 ? "random" : `d${sides}`}:`;
    text += ` ${sides === 0 ? draw.point.toFixed(4) : faceOf({ ...draw, sides })}`;
    previous = sides;
  }
  return text === ""
    ? undefined
    : text + (length > MAX_DICE || (next === undefined && length < draws.length) ? " …" : "");
}

export function transcriptOf({ replies, errorOutput }: Observation, input: string[]): Evidence["transcript"] {
  const transcript: NonNullable<Evidence["transcript"]> = [];
  replies.slice(0, MAX_REPLIES).forEach(({ text }, index) => {
    if (index > 0) transcript.push({ by: "user", text: input[index - 1] ?? "" });
    if (text !== "") transcript.push({ by: "program", text: clip(stripVTControlCharacters(text), MAX_REPLY) });
  });
  if (errorOutput !== "")
    transcript.push({ by: "program", text: `(on standard error) ${clip(errorOutput, MAX_REPLY)}` });
  return transcript.length === 0 ? undefined : transcript;
}

/** How the program was started, where there is more to it than its name. */
export function commandOf({ program, args }: Command, built: BuiltSubmission): string[] | undefined {
  const words = args.map((arg) => (/^[\w.-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return args.length === 0 ? undefined : [[built.nameOf(program), ...words].join(" ")];
}
