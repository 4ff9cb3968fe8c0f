import path from "node:path";
import type { Check } from "../model/check.ts";
import type { LanguageVariant, Sample, SetAside } from "../model/lab.ts";
import { EXTENSIONS, LANGUAGE_TITLES, type Language } from "../model/language.ts";
import type { Limits } from "../model/run.ts";
import { type SourceFile, stemOf } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { suggestion } from "./conform.ts";
import { pathOf, sourcesIn } from "./files.ts";
import { readCheck } from "./read-check.ts";
import { readFrozen } from "./read-frozen.ts";

const DEFAULT_LIMITS: Limits = { seconds: 2, memoryMb: 256, outputKb: 256 };

interface Home {
  language: Language;
  /** The spec's folder. */
  folder: string;
  /** The reference's folder for this language. */
  reference: string;
}

export function readVariant(spec: SpecNode, { language, folder, reference }: Home): LanguageVariant {
  const files = sourcesIn(reference, language);
  const fileOf = (at: SpecNode, names: string[]): SourceFile =>
    files.find(({ name }) => names.includes(stemOf(name))) ??
    at.fail(
      `the ${LANGUAGE_TITLES[language]} reference has no ${names[0]}${EXTENSIONS[language]}.${suggestion(
        names[0] ?? "",
        files.map(({ name }) => stemOf(name)),
      )}`,
    );

  const frozen = spec.get("frozen");
  const provided = itemsOf(spec, "provided").map((item) => fileOf(item, [item.text]));
  const submit = itemsOf(spec, "submit").map((item) => {
    const names = (item.get("oneOf") ?? item).items.map(({ text }) => text) as LanguageVariant["submit"][number];
    if (frozen === undefined && provided.includes(fileOf(item, names)))
      item.fail(`${names[0]} is also provided, so a student's copy would never be used.`);
    return names;
  });
  for (const run of itemsOf(spec, "checks").flatMap((check) => check.get("run") ?? [])) {
    if (typeof run.value === "string" && !run.text.includes("$") && !submit.flat().includes(run.text))
      fileOf(run, [run.text]);
  }
  const checks = readChecks(spec.need("checks"), folder);
  const instructions = spec.get("instructions");
  return {
    language,
    submit,
    provided,
    referencePath: reference,
    referenceFiles: files.filter((file) => !provided.includes(file)),
    instructionsPath: instructions && pathOf(instructions, folder, "file"),
    limits: { ...DEFAULT_LIMITS, ...spec.read<Partial<Limits>>("limits") },
    checks,
    samples: itemsOf(spec, "samples").map((sample) => readSample(sample, folder, checks)),
    setAside: spec.read<SetAside[]>("setAside") ?? [],
    frozen: frozen && readFrozen(frozen, folder),
  };
}

function readChecks(list: SpecNode, folder: string): Check[] {
  const lines = new Map<string, number>();
  return list.items.map((node) => {
    const check = readCheck(node, folder);
    const id = node.need("id");
    if (lines.has(check.id))
      id.fail(`the id "${check.id}" is already used on line ${lines.get(check.id)}. Give each check its own.`);
    lines.set(check.id, id.origin.line);
    return check;
  });
}

/** Its folder need not exist, so that a class can be graded where the samples were left behind. */
function readSample(sample: SpecNode, folder: string, checks: Check[]): Sample {
  const ids = checks.map(({ id }) => id);
  const idsOf = (key: string): string[] =>
    itemsOf(sample, key).map((id) =>
      ids.includes(id.text) ? id.text : id.fail(`no check has the id "${id.text}".${suggestion(id.text, ids)}`),
    );
  return { path: path.resolve(folder, sample.need("folder").text), fails: idsOf("fails"), review: idsOf("review") };
}

function itemsOf(node: SpecNode, key: string): SpecNode[] {
  return node.get(key)?.items ?? [];
}
