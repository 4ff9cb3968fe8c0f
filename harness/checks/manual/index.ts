import { text } from "../../model/spec-schema.ts";
import { count } from "../../model/text.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { clip } from "../shared/quote.ts";

const UNMARKED = "A person marks this.";

/** Leaves the check to a person, with what they would otherwise have to look up. */
export const manual: CheckKind = defineKind({
  key: "manual",
  category: "manual",
  keys: { manual: text("Guidance for the person who marks it.") },
  read: (check) => ({ guidance: check.need("manual").text }),
  judge: judgeManual,
});

/** The spec's guidance, if this is the verdict on an item that waits for its mark. */
export function guidanceOf({ message }: Verdict): string | undefined {
  return message.startsWith(UNMARKED) ? message.slice(UNMARKED.length).trim() : undefined;
}

function judgeManual({ guidance }: { guidance: string }, { outline }: BuiltSubmission): Verdict {
  const facts = outline.files.flatMap(({ name, header }) => {
    const methods = outline.routines
      .filter(({ file, kind }) => file === name && (kind === "method" || kind === "function"))
      .map((routine) => `${routine.name}: ${count(routine.endLine - routine.line + 1, "line")}`);
    return [
      { label: `Header comment of ${name}`, text: clip(header.trim(), 2000) || "None" },
      { label: `Methods in ${name}`, text: clip(methods.join("\n"), 2000) || "None" },
    ];
  });
  return { status: "review", message: `${UNMARKED} ${guidance}`.trim(), evidence: { facts } };
}
