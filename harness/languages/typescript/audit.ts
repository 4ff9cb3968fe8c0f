import { chmodSync, existsSync, writeFileSync } from "node:fs";
import path from "node:path";
import type { StyleTest } from "../../model/check.ts";
import { HarnessError } from "../../model/faults.ts";
import type { Finding, SourceFile } from "../../model/source.ts";
import { Child, describeSilence } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { makeSharedTemp, removeTemp } from "../../sandbox/temp.ts";
import type { Audit } from "../toolchain.ts";
import { findPackage } from "./packages.ts";

interface Report {
  summary: { unchanged: number; skipped: number };
  diagnostics: { message: string; category: string; location: { path?: string; start?: { line: number } } }[];
}

const SECONDS = 30;
const FLAGS = ["--reporter=json", "--diagnostic-level=warn", "--max-diagnostics=none", "--vcs-enabled=false"];

/** Lints copies of the files, in a folder where the spec's configuration is the only one. */
export async function audit(own: SourceFile[], config: StyleTest["config"], isolation: Isolation): Promise<Audit> {
  if (own.length === 0) return { findings: [], unparsed: [] };
  const folder = makeSharedTemp();
  const write = (name: string, text: string): string => {
    const file = path.join(folder, name);
    writeFileSync(file, text);
    chmodSync(file, 0o644);
    return file;
  };
  try {
    write("biome.jsonc", config.text);
    // Every kind of suppression starts with this word.
    const files = own.map(({ name, text }) => write(copyNameOf(name), text.replace(/biome-ignore/gi, "biome-denied")));
    const report = await lint(folder, files, config.path, isolation);
    if (report.summary.unchanged + report.summary.skipped < own.length) {
      throw new HarnessError(`Not graded, because ${config.path} keeps Biome from linting some of the files.`);
    }
    return auditOf(report, own);
  } finally {
    removeTemp(folder);
  }
}

async function lint(folder: string, files: string[], configPath: string, isolation: Isolation): Promise<Report> {
  const command = findBiome();
  const args = (): string[] => ["lint", ...FLAGS, "--colors=off", `--config-path=${folder}`, ...files];
  const child = new Child({ command, args, readable: [command, folder], env: { BIOME_THREADS: "1" } }, isolation);
  let json = "";
  const silence = await child.receive(SECONDS, (line) => {
    json = line;
    return line.startsWith('{"summary"');
  });
  await child.stop();
  if (silence === undefined) return JSON.parse(json) as Report;
  const complaints =
    silence.kind === "exit" ? [...silence.stderr.matchAll(/^ +[×!] (.*)/gm)].map(([, text]) => text) : [];
  const why = complaints.join(" ") || describeSilence(silence);
  throw new HarnessError(`Not graded, because Biome could not lint with ${configPath}: ${why}`);
}

function auditOf({ diagnostics }: Report, own: SourceFile[]): Audit {
  const result: Audit = { findings: [], unparsed: [] };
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
    // What a linter says of a file that it misread is no finding.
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

/** The native program. Biome's own launcher would cost a Node process and a shell each time. */
function findBiome(): string {
  const { folder } = findPackage("@biomejs/biome");
  const suffix = existsSync("/etc/alpine-release") ? "-musl" : "";
  const native = findPackage(`@biomejs/cli-${process.platform}-${process.arch}${suffix}`, folder);
  return path.join(native.folder, process.platform === "win32" ? "biome.exe" : "biome");
}
