import type { LintConfig } from "../../model/check.ts";
import type { Outline } from "../../model/outline.ts";
import { type Finding, type SourceFile, showPlace } from "../../model/source.ts";
import { count } from "../../model/text.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { withAdvice } from "./advice.ts";

/** More than a lab gets that is indented wrongly throughout. */
const MAX_FINDINGS = 1000;

/** These are overrides in Java. TypeScript has nothing for them to override, but they say as much by their names. */
const STANDARD = ["equals", "compareTo"];

export interface StyleCase {
  config: LintConfig;
  lineLength?: number;
  docComments?: boolean;
}

export async function judgeStyle(
  { config, lineLength, docComments }: StyleCase,
  built: BuiltSubmission,
): Promise<Verdict> {
  const { findings: linted, unparsed } = await built.lint(config);
  const findings = [
    ...linted,
    ...(lineLength ? longLines(built.files, lineLength) : []),
    ...(docComments ? undocumented(built.outline) : []),
  ]
    .filter(({ file }) => !unparsed.some((finding) => finding.file === file))
    .sort((a, b) => a.file.localeCompare(b.file, "en") || (a.line ?? 0) - (b.line ?? 0));
  if (findings[0] !== undefined) {
    const message = `The style audit found ${count(findings.length, "problem")}. ${showPlace(findings[0])}: ${findings[0].message}`;
    return { status: "failed", message, evidence: { findings: findings.slice(0, MAX_FINDINGS).map(withAdvice) } };
  }
  if (unparsed[0] === undefined) return PASSED;
  return {
    status: "review",
    message: `The linter can't parse ${unparsed[0].file}, so a person will judge its style.`,
    evidence: { findings: unparsed },
  };
}

function longLines(files: SourceFile[], limit: number): Finding[] {
  return files.flatMap(({ name, text }) =>
    text.split("\n").flatMap((line, index) => {
      const { length } = [...line];
      return length <= limit
        ? []
        : {
            file: name,
            line: index + 1,
            rule: "lineLength",
            message: `This line has ${length} characters, and the limit is ${limit}.`,
          };
    }),
  );
}

function undocumented({ files, types, routines }: Outline): Finding[] {
  // As with Javadoc, an override inherits its comment. Constructors are left out, since some are implicit.
  const named = routines.filter(
    ({ kind, name, overrides }) => kind === "function" || (kind === "method" && !overrides && !STANDARD.includes(name)),
  );
  return [...types, ...named]
    .filter(({ file, documented }) => !documented && files.some(({ name, parsed }) => name === file && parsed))
    .map(({ file, line, name }) => ({
      file,
      line,
      rule: "docComments",
      message: `${name} needs a /** doc comment */.`,
    }));
}
