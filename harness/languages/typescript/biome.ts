import { randomUUID } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { type Static, Type } from "@sinclair/typebox";
import type { LintConfig } from "../../model/check.ts";
import { HarnessError } from "../../model/errors.ts";
import { foldersAround } from "../../model/paths.ts";
import type { Finding, SourceFile } from "../../model/source.ts";
import { Child, describeFailure } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { parseMessage } from "../../sandbox/message.ts";
import { makeSharedTemp, removeTemp } from "../../sandbox/temp.ts";
import type { LintedFile, LintResult } from "../toolchain.ts";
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

/** Where a file is put, in the folder that stands for the student's project. */
export type Layout = (file: SourceFile) => string;

export interface Job {
  own: LintedFile[];
  layout: Layout;
  /** The files to lint, if not all. The rest are there to be imported. */
  only?: LintedFile[];
}

/**
 * Lints copies of the files, in a folder where the spec's configuration is the only one. There are no results if the
 * configuration leaves any of the files out.
 */
export async function lintAll(jobs: Job[], config: LintConfig, isolation: Isolation): Promise<LintResult[]> {
  const folder = makeSharedTemp();
  try {
    let rules = config.text;
    for (const { name, copy, text } of config.companions ?? []) {
      write(folder, copy, text);
      rules = rules.replaceAll(JSON.stringify(name), () => JSON.stringify(`./${copy}`));
    }
    write(folder, "biome.jsonc", rules);
    const copies = jobs.map(({ own, layout, only = own }) => {
      // The folder's name can't be guessed, so one student's file can't import another's.
      const home = jobs.length === 1 ? "" : `${randomUUID()}/`;
      const paths = new Map(own.map((file) => [file, write(folder, home + copyPathOf(layout(file)), textOf(file))]));
      return only.map((file) => ({ name: file.name, copy: paths.get(file) ?? "" }));
    });
    const files = copies.flat().map(({ copy }) => copy);
    const { summary, diagnostics } = await lint(folder, files, config.path, isolation);
    if (summary.unchanged + summary.skipped < files.length) return [];
    const byFile = new Map<string, Report["diagnostics"]>(files.map((file) => [file, []]));
    for (const diagnostic of diagnostics) byFile.get(path.resolve(diagnostic.location.path ?? ""))?.push(diagnostic);
    return copies.map((own) => resultOf(own.map(({ name, copy }) => ({ name, diagnostics: byFile.get(copy) ?? [] }))));
  } finally {
    removeTemp(folder);
  }
}

/** Writes a file that the sandbox's user can read, whatever the umask. */
function write(folder: string, name: string, text: string): string {
  const file = path.join(folder, name);
  mkdirSync(path.dirname(file), { recursive: true });
  for (const around of foldersAround(name)) chmodSync(path.join(folder, around), 0o755);
  writeFileSync(file, text);
  chmodSync(file, 0o644);
  return file;
}

/** Every comment that suppresses a rule starts with one word, so changing it disables all but the starter's. */
function textOf({ text, given }: LintedFile): string {
  const kept = new Set(given?.kept);
  // A range whose end was moved or deleted would cover code that the instructor never exempted.
  const isBroken = given?.lost.some((line) => line.includes("biome-ignore-end"));
  const holds = (line: string, index: number): boolean =>
    kept.has(index) && !(isBroken && /biome-ignore-(start|end)/.test(line));
  return text
    .split("\n")
    .map((line, index) => (holds(line, index) ? line : line.replace(/biome-ignore/gi, "biome-denied")))
    .join("\n");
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

function resultOf(files: { name: string; diagnostics: Report["diagnostics"] }[]): LintResult {
  const result: LintResult = { findings: [], unparsed: [] };
  for (const { name, diagnostics } of files) {
    const found = diagnostics
      // The starter's suppression may be of no use in the student's code, which is no fault.
      .filter(({ category }) => !category.startsWith("suppressions/"))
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

function copyPathOf(location: string): string {
  return location.replace(/[<>:"\\|?*\p{Cc}]|(?<=^|\/)\.+(?=\/)/gu, "_").replace(/\.ts$/i, ".ts");
}

/** Finds Biome's native program, because its launcher would start a Node process and a shell each time. */
function findBiome(): string {
  const { folder } = findPackage("@biomejs/biome");
  const suffix = existsSync("/etc/alpine-release") ? "-musl" : "";
  const native = findPackage(`@biomejs/cli-${process.platform}-${process.arch}${suffix}`, folder);
  return path.join(native.folder, process.platform === "win32" ? "biome.exe" : "biome");
}
