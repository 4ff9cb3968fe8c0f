import { chmodSync, existsSync, mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import type { SpecFile } from "../../model/check.ts";
import { HarnessError } from "../../model/errors.ts";
import type { Finding, SourceFile } from "../../model/source.ts";
import { Child, describeFailure } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { parseMessage } from "../../sandbox/message.ts";
import { makeSharedTemp, removeTemp } from "../../sandbox/temp.ts";
import type { LintResult } from "../toolchain.ts";
import { findPackage } from "./packages.ts";

type Report = Static<typeof Report>;
const Report = Type.Object({
  summary: Type.Object({ unchanged: Type.Number(), skipped: Type.Number() }),
  diagnostics: Type.Array(
    Type.Object({
      message: Type.String(),
      category: Type.String(),
      location: Type.Partial(Type.Object({ path: Type.String(), start: Type.Object({ line: Type.Number() }) })),
    }),
  ),
});

const SECONDS = 30;
const FLAGS = ["--reporter=json", "--diagnostic-level=warn", "--max-diagnostics=none", "--vcs-enabled=false"];

/** Lints copies of the files, in a folder where the spec's configuration is the only one. */
export async function lintAll(
  submissions: SourceFile[][],
  config: SpecFile,
  isolation: Isolation,
): Promise<LintResult[]> {
  const folder = makeSharedTemp();
  const write = (file: string, text: string): string => {
    writeFileSync(file, text);
    chmodSync(file, 0o644);
    return file;
  };
  try {
    write(path.join(folder, "biome.jsonc"), config.text);
    const copies = submissions.map((own) => {
      // The folder's name can't be guessed, so one student's file can't import another's.
      const home = submissions.length === 1 ? folder : mkdtempSync(folder + path.sep);
      chmodSync(home, 0o755);
      // Every comment that suppresses a rule starts with this word, so changing it disables them all.
      const files = own.map(({ name, text }) =>
        write(path.join(home, copyNameOf(name)), text.replace(/biome-ignore/gi, "biome-denied")),
      );
      return { own, home, files };
    });
    const files = copies.flatMap((copy) => copy.files);
    const { summary, diagnostics } = await lint(folder, files, config.path, isolation);
    if (summary.unchanged + summary.skipped < files.length) {
      throw new HarnessError(`Not graded, because ${config.path} keeps Biome from linting some of the files.`);
    }
    return copies.map(({ own, home }) =>
      resultOf(
        diagnostics.filter(
          ({ location }) => home === folder || location.path?.split(/[/\\]/).at(-2) === path.basename(home),
        ),
        own,
      ),
    );
  } finally {
    removeTemp(folder);
  }
}

async function lint(folder: string, files: string[], configPath: string, isolation: Isolation): Promise<Report> {
  const command = findBiome();
  const args = (): string[] => ["lint", ...FLAGS, "--colors=off", `--config-path=${folder}`, ...files];
  const child = new Child({ command, args, readable: [command, folder], env: { BIOME_THREADS: "1" } }, isolation);
  let json = "";
  const failure = await child.receive(SECONDS, (line) => {
    json = line;
    return line.startsWith('{"summary"');
  });
  await child.stop();
  const report = parseMessage(Report, json);
  if (failure === undefined && report !== undefined) return report;
  const errors = failure?.kind === "exit" ? [...failure.stderr.matchAll(/^ +[×!] (.*)/gm)].map(([, text]) => text) : [];
  const why = errors.join(" ") || (failure === undefined ? "its report can't be read" : describeFailure(failure));
  throw new HarnessError(`Not graded, because Biome could not lint with ${configPath}: ${why}`);
}

function resultOf(diagnostics: Report["diagnostics"], own: SourceFile[]): LintResult {
  const result: LintResult = { findings: [], unparsed: [] };
  for (const { name } of own) {
    const found = diagnostics
      .filter(({ location }) => path.basename(location.path ?? "") === copyNameOf(name))
      .map(({ message, category, location }) => ({
        file: name,
        line: location.start?.line || 1,
        message,
        rule: category,
      }))
      .sort(
        (one, other) => one.line - other.line || (one.rule + one.message).localeCompare(other.rule + other.message),
      );
    // Findings in a file that Biome could not parse are unreliable, so only the parse error is reported.
    const failure = found.find(({ rule }) => !rule.startsWith("lint/") && rule !== "plugin");
    if (failure !== undefined) result.unparsed.push({ file: name, line: failure.line, message: failure.message });
    else
      result.findings.push(
        ...found.map((finding): Finding => ({ ...finding, rule: path.posix.basename(finding.rule) })),
      );
  }
  return result;
}

function copyNameOf(name: string): string {
  return name.replace(/[<>:"/\\|?*\p{Cc}]/gu, "_").replace(/\.ts$/i, ".ts");
}

/** Finds Biome's native program, because its launcher would start a Node process and a shell each time. */
function findBiome(): string {
  const { folder } = findPackage("@biomejs/biome");
  const suffix = existsSync("/etc/alpine-release") ? "-musl" : "";
  const native = findPackage(`@biomejs/cli-${process.platform}-${process.arch}${suffix}`, folder);
  return path.join(native.folder, process.platform === "win32" ? "biome.exe" : "biome");
}
