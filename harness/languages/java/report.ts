import { type Static, Type } from "@sinclair/typebox";
import type { SourceFile } from "../../model/source.ts";
import type { LintResult } from "../toolchain.ts";

type Entry = Static<typeof Entry>;
const Entry = Type.Object({
  line: Type.Number(),
  message: Type.String(),
  /** The class of the rule. */
  source: Type.String(),
  /** The name that the configuration gives the rule. */
  id: Type.Optional(Type.String()),
  ignored: Type.Boolean(),
});

/** One report for each file, in the order of the request. */
export type Reports = Static<typeof Reports>;
export const Reports = Type.Array(Type.Object({ crashed: Type.Boolean(), entries: Type.Array(Entry) }));

/** Checkstyle's words for a rule, a property, a token or a placing that its version doesn't have. */
const OTHER_VERSION = /Unable to instantiate|does not exist|is not allowed as|[Tt]oken.*(not found|Acceptable)|Unknown/;

export function readReports(reports: Reports, files: SourceFile[]): LintResult {
  const lint: LintResult = { findings: [], unparsed: [] };
  for (const [index, { name: file }] of files.entries()) {
    const report = reports[index];
    if (report === undefined || report.crashed || report.entries.some(isParseFailure)) {
      lint.unparsed.push({ file, message: "Checkstyle can't parse this file." });
      continue;
    }
    for (const { line, message, source, id } of report.entries.filter(({ ignored }) => !ignored)) {
      const rule = (id ?? source).replace(/^.*\./, "").replace(/Check$/, "");
      lint.findings.push({ file, ...(line > 0 && { line }), message, rule });
    }
  }
  return lint;
}

/** Why a configuration won't load, from the messages of an exception and its causes. */
export function explainRefusal(reasons: string[]): string {
  const all = reasons.filter((reason, index) => !reasons[index - 1]?.includes(reason)).join(": ");
  const rule = /Unable to instantiate '([^']+)'/.exec(all)?.[1];
  const property = /Property \$\{(.*?)\} has not been set/.exec(all)?.[1];
  if (property !== undefined) return `nothing sets the property ${property}. Write its value there, or give a default.`;
  const why = rule === undefined ? all.replace(/\.?\s*$/, ".") : `it has no rule ${rule}.`;
  return OTHER_VERSION.test(all)
    ? `${why} If the configuration is for another version, name that version's jar in the check's "linter".`
    : why;
}

function isParseFailure({ source }: Entry): boolean {
  return /\.(Checker|TreeWalker)$/.test(source);
}
