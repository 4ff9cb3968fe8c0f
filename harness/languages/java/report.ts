import { type Static, Type } from "@sinclair/typebox";
import type { SourceFile } from "../../model/source.ts";
import type { LintResult } from "../toolchain.ts";

export type Reports = Static<typeof Reports>;
export const Reports = Type.Object({
  /** Checkstyle's XML reports. A file that the configuration excludes is in none of them. */
  reports: Type.Array(Type.String()),
  crashedOn: Type.Array(Type.String()),
});

interface Report {
  checkstyle?: { file?: { name: string; error?: Entry[] }[] };
}

interface Entry {
  line: string;
  message: string;
  /** The check's class, its id, or both with a `#` between. */
  source: string;
}

/** Reads the findings from Checkstyle's XML, because its exit code leaves out warnings and wraps at 256. */
export async function readReports({ reports, crashedOn }: Reports, files: SourceFile[]): Promise<LintResult> {
  const { XMLParser } = await import("fast-xml-parser");
  const parser = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    htmlEntities: true,
    isArray: (name) => name === "file" || name === "error",
  });
  const reported = reports.flatMap((xml) => (parser.parse(xml) as Report).checkstyle?.file ?? []);

  const lint: LintResult = { findings: [], unparsed: [] };
  for (const { name: file } of files) {
    const found = reported.find(({ name }) => name.split(/[\\/]/).at(-1) === file);
    const entries = found?.error ?? [];
    if (crashedOn.includes(file) || entries.some(isParseFailure)) {
      lint.unparsed.push({ file, message: "Checkstyle can't parse this file." });
      continue;
    }
    for (const { line, message, source } of entries) {
      const rule = source.replace(/^.*[.#]/, "").replace(/Check$/, "");
      lint.findings.push({ file, ...(Number(line) > 0 && { line: Number(line) }), message, rule });
    }
  }
  return lint;
}

function isParseFailure({ source }: Entry): boolean {
  return /\.(Checker|TreeWalker)$/.test(source);
}
