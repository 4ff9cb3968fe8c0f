import { languageOf } from "../languages/index.ts";
import { splitTests } from "../languages/test-files.ts";
import { areAlike } from "../languages/uses.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { baseNameOf, type Finding, folderOf, type SourceFile, stemOf } from "../model/source.ts";
import type { Staged, Submission } from "../model/submission.ts";
import { groupBy } from "./choose.ts";
import { isUntypedName, listNames, parseSourceName, withoutCopyMarks } from "./file-names.ts";
import { fingerprinted } from "./fingerprint.ts";
import { type Identified, identify } from "./identify.ts";
import { type Selection, select } from "./select.ts";

/** Matches what was handed in with what the lab asks for. */
export function stage(lab: Lab, submission: Submission): Staged {
  const typed = submission.files.filter(({ name }) => !isUntypedName(name));
  const untyped = submission.files.filter(({ name }) => isUntypedName(name));
  const [best, next] = lab.variants
    .map((variant) => {
      const [main, plain] = [identify(variant, typed), identify(variant, untyped)];
      const count = (files: SourceFile[]): number => variant.submit.filter((names) => holdsOneOf(files, names)).length;
      const identified: Identified = {
        files: [...main.files, ...plain.files],
        leftOut: [...main.leftOut, ...plain.leftOut],
        tooling: [...main.tooling, ...plain.tooling],
      };
      return { variant, identified, main: main.files, required: count(identified.files), typed: count(main.files) };
    })
    .sort((a, b) => b.required - a.required || b.typed - a.typed || b.main.length - a.main.length);
  if (submission.refusal !== undefined || best === undefined || best.main.length + best.required === 0) {
    const refusal = submission.refusal ?? whyNoSource(lab, submission);
    const nothing = { files: [], fingerprinted: [], missing: [], ambiguous: [] };
    return { language: null, ...nothing, repairs: submission.repairs, refusal };
  }
  const chosen = stageIn(best.variant, select(lab.id, best.variant, best.identified), submission);
  const scripts = chosen.files.filter(({ name }) => isUntypedName(name));
  const staged = {
    ...chosen,
    files: withToolingBeside(chosen.files, best.identified.tooling),
    fingerprinted: [...fingerprinted(best.variant, best.main, typed), ...scripts],
  };
  if (next === undefined || next.typed === 0) return staged;
  const [graded, other] = [best, next].map(({ variant }) => languageOf(variant.language).title);
  if (next.required < best.required) {
    return { ...staged, repairs: [...staged.repairs, `The ${graded} files were graded, and not the ${other} ones.`] };
  }
  const message = `The lab was handed in both in ${graded} and in ${other}, and only one can be graded.`;
  const ambiguous = [...staged.ambiguous, ...staged.files.map(({ name }) => ({ file: name, message }))];
  return { ...staged, files: [], fingerprinted: typed, ambiguous };
}

function stageIn(
  variant: LanguageVariant,
  selection: Selection,
  submission: Submission,
): Omit<Staged, "fingerprinted"> {
  const { files, undecided, providedCopies, unused } = selection;
  const ambiguous = undecided.map((copies): Finding => {
    const name = copies[0]?.name ?? "";
    const differ = areAlike(copies) ? "use different files" : "differ";
    return { file: name, message: `${listPaths(copies)} ${differ}, and each could be ${name}.` };
  });
  const missing = variant.submit
    .filter((names) => !holdsOneOf([...files, ...undecided.flat()], names))
    .map((names) => whyMissing(names, languageOf(variant.language).extension, submission));
  const repairs = [...submission.repairs, ...describeMoves(files, variant)];
  const altered = providedCopies.filter(({ name, text }) =>
    variant.provided.some((file) => file.name === name && file.text.trimEnd() !== text.trimEnd()),
  );
  if (altered.length > 0) repairs.push(`The lab's own files were used in place of ${listPaths(altered)}.`);
  // A handout brings the public suites, and the student has done nothing wrong in leaving them there.
  const spare = unused.filter(({ text }) => !variant.helpers.some((file) => file.text.trimEnd() === text.trimEnd()));
  if (spare.length > 0) repairs.push(`Tests and spare files are not graded: ${listPaths(spare)}.`);
  return { language: variant.language, files, repairs, missing, ambiguous };
}

function withToolingBeside(files: SourceFile[], tooling: SourceFile[]): SourceFile[] {
  const names = new Map<string, string[]>();
  for (const [folder, found] of groupBy(tooling, ({ path }) => folderOf(path))) {
    names.set(folder, [...new Set(found.map(({ path }) => baseNameOf(path)))]);
  }
  return files.map((file) => {
    const beside = names.get(folderOf(file.path));
    return beside === undefined ? file : { ...file, beside };
  });
}

function holdsOneOf(files: SourceFile[], stems: string[]): boolean {
  return files.some(({ name }) => stems.includes(stemOf(name)));
}

function listPaths(files: SourceFile[]): string {
  return listNames(files.map(({ path }) => path));
}

function describeMoves(files: SourceFile[], variant: LanguageVariant): string[] {
  const renamed = files.filter(({ name, path }) => baseNameOf(path) !== baseNameOf(name));
  const folders = new Set(
    splitTests(files, variant).program.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)),
  );
  const nested = [...folders].filter((folder) => folder !== "" && !folder.startsWith("src/"));
  return [
    ...renamed.map(({ name, path }) => `${path} was read as ${baseNameOf(name)}.`),
    ...(nested.length > 0 ? [`Source files were found in ${listNames(nested)}.`] : []),
  ];
}

function whyMissing(stems: [string, ...string[]], extension: string, { files, otherPaths }: Submission): Finding {
  const file = stems[0] + extension;
  const wanted = stems.map((stem) => stem + extension).join(" or ");
  const inItsPlace = [...otherPaths, ...files.map(({ path }) => path)].filter((path) => {
    const stem = withoutCopyMarks(baseNameOf(path).split(".")[0] ?? "").toLowerCase();
    return stems.some((name) => name.toLowerCase() === stem);
  });
  // A jar under lib/ is a library, such as a handout brings, and not the student's work.
  const documents = otherPaths.filter(
    (path) => /\.(docx?|pdf|rtf|odt|pages|rar|7z|tar|t?gz|jar)$/i.test(path) && !/(^|\/)libs?\/.*\.jar$/.test(path),
  );
  const instead = inItsPlace.length > 0 ? inItsPlace : documents;
  const cause =
    instead.length > 0 ? ` ${listNames(instead)} can't take its place: hand in the source file itself.` : "";
  return { file, message: `${wanted} was not handed in.${cause}` };
}

function whyNoSource({ variants }: Lab, { files, otherPaths }: Submission): string {
  const taken = variants.map(({ language }) => language);
  const titles = taken.map((language) => languageOf(language).title).join(" or ");
  const foreign = files
    .filter(({ name }) => !isUntypedName(name))
    .map(({ name }) => parseSourceName(name)?.language)
    .find((one) => one && !taken.includes(one));
  if (foreign !== undefined) return `This is ${languageOf(foreign).title}, and the lab takes only ${titles}.`;
  const paths = [...otherPaths, ...files.map(({ path }) => path)];
  if (paths.length === 0) return "No files were handed in.";
  const endings = taken.map((language) => languageOf(language).extension).join(" or ");
  return `No ${titles} source was handed in, only ${listNames(paths)}. Hand in the ${endings} files, as plain text or in a zip.`;
}
