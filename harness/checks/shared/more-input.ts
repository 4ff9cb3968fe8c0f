import type { Observation, Run, Thrown } from "../../model/run.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure, MORE_INPUT } from "./ending.ts";

type Cause = Pick<Thrown, "message" | "place"> & { type: string };

/** What comes of using the null that a reader gives at the end of the input, or of asking a closed `readline`. */
const OF_NO_LINE = /\bnull\b|readline was closed/;
const SCANNER_READ = /\.\s*next(?:[A-Z]\w*)?\s*\(/;

/**
 * Code that reads past a check's input goes wrong in ways that hide the cause, so such a failure is reworded. Much
 * right code reads to the end of its input too, so the failure itself has to look like the result of that read.
 */
export async function explainMoreInput(
  verdict: Verdict,
  { run, actual }: { run: Run; actual: Observation },
  built: BuiltSubmission,
): Promise<Verdict> {
  if (verdict.status !== "failed" || run.afterInput !== "close" || actual.replies.length <= run.input.length)
    return verdict;
  const cause = causesIn(actual).find((one) => verdict.message.includes(one.type) && isOfReading(one, built));
  const floods = actual.ending.kind === "overLimit" && actual.ending.limit === "output";
  // Node ends without a word when a question of `readline` is never answered.
  const mayBeUnanswered =
    (actual.ending.kind === "finished" || verdict.message.includes("promise was never resolved")) &&
    built.files.some(({ text }) => /\.question\s*\(/.test(text));
  if (cause === undefined && !floods && !mayBeUnanswered) return verdict;

  const [waited] = await built.run([{ ...run, afterInput: "wait" }]);
  if (waited?.ending.kind !== "waiting") return verdict;
  const asked = waited.replies.at(-1)?.text ?? "";
  const after = (actual.replies.at(-1)?.text ?? "").slice(asked.length);
  const prompt = asked.trimEnd().split("\n").at(-1) ?? "";
  const reworded = failure(
    `${run.task.kind === "program" ? "The program" : "The code"} ${MORE_INPUT}`,
    cause?.place,
    "Too much input read",
  );
  if (verdict.obstacle !== undefined) reworded.obstacle = "The code reads past the end of its input";
  if (cause !== undefined || (floods && prompt !== "" && after.split(prompt, 3).length > 2))
    return { ...verdict, ...reworded, evidence: { ...verdict.evidence, findings: reworded.evidence?.findings } };
  if (floods || after !== "" || prompt === "") return verdict;
  // A program may be meant to ask until its input ends, so what else is wrong still has to be said.
  const isPromise = actual.ending.kind === "crashed";
  return { ...verdict, message: isPromise ? reworded.message : `${reworded.message} ${verdict.message}` };
}

function causesIn({ ending, outcomes, tests = [] }: Observation): Cause[] {
  const thrown = [ending, ...outcomes].flatMap((one) => ("thrown" in one ? one.thrown : []));
  return [
    ...thrown.map(({ types, ...rest }) => ({ ...rest, type: types[0] ?? "" })),
    ...tests.flatMap(({ failure }) => (failure?.type === undefined ? [] : { ...failure, type: failure.type })),
  ];
}

function isOfReading({ type, message, place }: Cause, { files }: BuiltSubmission): boolean {
  if (type === "NoSuchElementException") {
    const line = files.find(({ name }) => name === place?.file)?.text.split("\n")[(place?.line ?? 0) - 1];
    return message === "No line found" || (message === "" && (line === undefined || isScannerRead(line)));
  }
  // A null from elsewhere is as likely in code that tests for the end of its input.
  const testsForEnd = files.some(({ text }) => /(?:readLine|prompt)\(.*[!=]=\s*null/.test(text));
  const getsNull = files.some(({ text }) => /readLine|readln|prompt-sync/.test(text));
  return OF_NO_LINE.test(message) && (message.includes("readline") || (getsNull && !testsForEnd));
}

/** An iterator's `next()` throws the same exception. */
function isScannerRead(line: string): boolean {
  return SCANNER_READ.test(line) && !/iterator|\b(?:it|iter|itr)\b/i.test(line);
}
