import { count } from "../../model/text.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { clip } from "../shared/quote.ts";

/** Leaves the item to a person, with what they would otherwise have to look up. */
export function judgeManual({ guidance }: { guidance: string }, { outline }: BuiltSubmission): Verdict {
  const facts = outline.files.flatMap(({ name, header }) => {
    const methods = outline.routines
      .filter(({ file, kind }) => file === name && (kind === "method" || kind === "function"))
      .map((routine) => `${routine.name}: ${count(routine.endLine - routine.line + 1, "line")}`);
    return [
      { label: `Header comment of ${name}`, text: clip(header.trim(), 2000) || "None" },
      { label: `Methods in ${name}`, text: clip(methods.join("\n"), 2000) || "None" },
    ];
  });
  return { status: "review", message: `A person marks this. ${guidance}`.trim(), evidence: { facts } };
}
