import path from "node:path";
import { LANGUAGES, languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant, Sample } from "../model/lab.ts";
import type { Limits } from "../model/run.ts";
import { type Language, type SourceFile, stemOf } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { NodeOf } from "../model/spec-schema.ts";
import { suggestion } from "./conform.ts";
import { pathOf } from "./files.ts";
import { type CheckContext, readCheck } from "./read-check.ts";
import { readData } from "./read-data.ts";
import { readFrozen } from "./read-frozen.ts";
import { helperFilesOf, linkHelpers } from "./read-helpers.ts";
import { readLibraries } from "./read-libraries.ts";
import { suiteHelpersOf } from "./read-suite.ts";
import { namedIn, solutionAmong, sourcesIn } from "./reference.ts";
import type { SAMPLE, SPEC } from "./schema.ts";

const DEFAULT_LIMITS: Limits = { seconds: 2, memoryMb: 256, outputKb: 256 };

interface Location {
  language: Language;
  /** The spec's folder. */
  folder: string;
  /** The reference's folder for this language. */
  reference: string;
}

export function readVariant(spec: NodeOf<typeof SPEC>, { language, folder, reference }: Location): LanguageVariant {
  const files = sourcesIn(reference, language);
  const fileOf = (at: SpecNode, names: string[]): SourceFile =>
    files.find(({ name }) => names.includes(stemOf(name))) ??
    (LANGUAGES.some(({ extension }) => names[0]?.endsWith(extension))
      ? at.fail(`"${names[0]}" is the name of a source file. Leave the extension out.`)
      : undefined) ??
    at.fail(
      `the ${languageOf(language).title} reference has no ${names[0]}${languageOf(language).extension}.${suggestion(
        names[0] ?? "",
        files.map(({ name }) => stemOf(name)),
      )}`,
    );

  const frozen = spec.get("frozen");
  const provided = (spec.get("provided")?.items() ?? []).map((item) => fileOf(item, [item.text]));
  const submit = spec
    .need("submit")
    .items()
    .map((item) => {
      const names = (item.children.get("oneOf") ?? item)
        .items()
        .map(({ text }) => text) as LanguageVariant["submit"][number];
      if (frozen === undefined && provided.includes(fileOf(item, names)))
        item.fail(`${names[0]} is also provided, so a student's copy would never be used.`);
      return names;
    });
  const sourceName = (node: SpecNode): string => {
    if (![...submit.flat(), ...(frozen?.value.alsoChecked ?? [])].includes(node.text)) fileOf(node, [node.text]);
    return node.text;
  };
  const submittedName = (node: SpecNode): string =>
    submit.flat().includes(node.text) ? node.text : node.fail(`${node.text} must be under "submit" too.`);
  const checks = readChecks(spec.need("checks"), { folder, language, sourceName, submittedName });
  const data = spec.get("data");
  const instructions = spec.get("instructions");
  const named = [...submit.flat(), ...provided.map(({ name }) => stemOf(name))];
  const helperFiles = helperFilesOf(spec.get("helpers"), named, (item) => fileOf(item, [item.text]));
  // A suite may be kept in the reference's folder, and is still no part of the solution.
  const checkFiles = new Set(checks.flatMap(({ needs }) => needs.files.map((file) => file.path)));
  const solution = solutionAmong(
    files.filter((file) => !helperFiles.has(file) && !checkFiles.has(path.join(reference, file.path))),
    named,
    language,
  );
  const copy = frozen && readFrozen(frozen, folder);
  const referenceFiles = copy?.solution ?? solution.filter((file) => !provided.includes(file));
  const { helpers: listed, labNames } = linkHelpers(helperFiles, {
    checks,
    solution,
    named,
    language,
    labNames: frozen?.value.labNames,
  });
  const helpers = [...listed, ...suiteHelpersOf(checks, spec.need("checks"))];
  const others = referenceFiles.map(({ name }) => stemOf(name)).filter((stem) => !named.includes(stem));
  return {
    language,
    submit,
    provided,
    helpers,
    labNames,
    libraries: readLibraries(spec.get("libraries"), { language, folder, isCopy: frozen !== undefined }),
    referencePath: reference,
    referenceFiles,
    alsoChecked: frozen?.value.alsoChecked ?? namedIn(checks, others, helpers),
    instructionsPath: instructions && pathOf(instructions, folder, "file"),
    data: data && readData(data, folder, [spec.origin.file, reference]),
    limits: { ...DEFAULT_LIMITS, ...spec.value.limits },
    checks,
    samples: (spec.get("samples")?.items() ?? []).map((sample) => readSample(sample, folder, checks)),
    setAside: spec.value.setAside ?? [],
    frozen: copy,
  };
}

function readChecks(list: SpecNode, context: CheckContext): Check[] {
  const lines = new Map<string, number>();
  return list.items().map((node) => {
    const check = readCheck(node, context);
    const id = node.need("id");
    if (lines.has(check.id))
      id.fail(`the id "${check.id}" is already used on line ${lines.get(check.id)}. Give each check its own.`);
    lines.set(check.id, id.origin.line);
    return check;
  });
}

/** Its folder need not exist, so that a class can be graded where the samples were left behind. */
function readSample(sample: NodeOf<typeof SAMPLE>, folder: string, checks: Check[]): Sample {
  const ids = checks.map(({ id }) => id);
  const idsOf = (key: "fails" | "review"): string[] =>
    (sample.get(key)?.items() ?? []).map((id) =>
      ids.includes(id.text) ? id.text : id.fail(`no check has the id "${id.text}".${suggestion(id.text, ids)}`),
    );
  const [fails, explains] = [idsOf("fails"), sample.get("explains")];
  if (fails.length === 0) explains?.fail('"explains" needs "fails", since a bug is known by the checks that it fails.');
  if (explains?.text.trim() === "") explains.fail('"explains" is empty. Say what the bug is, or leave the key out.');
  const where = path.resolve(folder, sample.need("folder").text);
  return { path: where, fails, review: idsOf("review"), explains: explains?.text.trim() };
}
