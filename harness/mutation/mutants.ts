import { studentLinesOf } from "../languages/starter.ts";
import { solutionOf } from "../languages/test-files.ts";
import type { Toolchain } from "../languages/toolchain.ts";
import type { LanguageVariant, SetAside } from "../model/lab.ts";
import type { Site } from "../model/site.ts";
import { type SourceFile, stemOf } from "../model/source.ts";
import { MUTATIONS } from "./mutators.ts";

/** One file of the reference, with one small fault put into it. */
export interface Mutant {
  file: SourceFile;
  line: number;
  /** The whole lines that the fault touches, as they were and as they are now. */
  before: string;
  after: string;
}

/** Every mutant of the lines that students write, in source order. Markers stay in, so line numbers are the file's. */
export async function mutantsOf(variant: LanguageVariant, toolchain: Toolchain): Promise<Mutant[]> {
  const mutants = new Map<string, Mutant>();
  for (const file of solutionOf(variant)) {
    const written = studentLinesOf(file, variant);
    const sites = await toolchain.sites(file);
    for (const site of sites) {
      if (![site.start, site.end].every((offset) => written.has(lineAt(file.text, offset)))) continue;
      const code = file.text.slice(site.start, site.end);
      for (const replacement of MUTATIONS[site.kind]({ code, beside: operatorsBeside(site, sites, file.text) })) {
        const mutant = mutate(file, site, replacement);
        // Two sites can cover the same code, as a condition that is also a boolean does.
        if (replacement !== code) mutants.set(`${file.name}\n${mutant.file.text}`, mutant);
      }
    }
  }
  return [...mutants.values()];
}

export function withMutant(files: SourceFile[], { name, text }: Pick<SourceFile, "name" | "text">): SourceFile[] {
  return files.map((file) => (file.name === name ? { ...file, text } : file));
}

export function isSetAside(mutant: Mutant, { file, line, becomes = "" }: SetAside): boolean {
  return stemOf(mutant.file.name) === file && mutant.before.includes(line) && mutant.after.includes(becomes);
}

function mutate(file: SourceFile, { start, end }: Site, replacement: string): Mutant {
  const [head, tail] = [file.text.slice(0, start), file.text.slice(end)];
  const inItsLines = (code: string): string => `${head.split("\n").at(-1)}${code}${tail.split("\n")[0]}`;
  return {
    file: { ...file, text: head + replacement + tail },
    line: lineAt(file.text, start),
    before: inItsLines(file.text.slice(start, end)),
    after: inItsLines(replacement),
  };
}

function operatorsBeside(site: Site, sites: Site[], text: string): string[] {
  const isBlank = (start: number, end: number): boolean => start <= end && text.slice(start, end).trim() === "";
  return sites
    .filter(({ kind, start, end }) => kind === "operator" && (isBlank(end, site.start) || isBlank(site.end, start)))
    .map(({ start, end }) => text.slice(start, end));
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split("\n").length;
}
