import { languageOf } from "../languages/index.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { baseNameOf, type Finding, type SourceFile, stemOf } from "../model/source.ts";
import type { Staged, Submission } from "../model/submission.ts";
import { listNames, parseSourceName, withoutCopyMarks } from "./file-names.ts";
import { type Identified, identify } from "./identify.ts";

/** Matches what was handed in with what the lab asks for. */
export function stage(lab: Lab, submission: Submission): Staged {
  const [best, next] = lab.variants
    .map((variant) => {
      const identified = identify(variant, submission.files);
      const required = variant.submit.filter((names) => holdsOneOf(identified.files, names)).length;
      return { variant, identified, required, size: identified.files.length };
    })
    .sort((a, b) => b.required - a.required || b.size - a.size);
  if (submission.refusal !== undefined || best === undefined || best.size === 0) {
    const refusal = submission.refusal ?? whyNoSource(lab, submission);
    return { language: null, files: [], repairs: submission.repairs, missing: [], ambiguous: [], refusal };
  }
  const staged = stageIn(best.variant, best.identified, submission);
  if (next === undefined || next.required === 0) return staged;
  const [chosen, other] = [best, next].map(({ variant }) => languageOf(variant.language).title);
  if (next.required < best.required) {
    return { ...staged, repairs: [...staged.repairs, `The ${chosen} files were graded, and not the ${other} ones.`] };
  }
  const message = `The lab was handed in both in ${chosen} and in ${other}, and only one can be graded.`;
  const ambiguous = [...staged.ambiguous, ...staged.files.map(({ name }) => ({ file: name, message }))];
  return { ...staged, files: [], ambiguous };
}

function stageIn(variant: LanguageVariant, identified: Identified, submission: Submission): Staged {
  const isProvided = ({ name }: SourceFile): boolean => variant.provided.some((file) => file.name === name);
  const own = identified.files.filter((file) => !isProvided(file));
  const files: SourceFile[] = [];
  const ambiguous: Finding[] = [];
  const leftOut = [...identified.leftOut];
  const isNeeded = (name: string): boolean =>
    variant.submit.flat().includes(stemOf(name)) ||
    own.some((file) => file.name !== name && file.text.includes(stemOf(name)));
  for (const name of new Set(own.map((file) => file.name))) {
    const copies = own.filter((file) => file.name === name).sort((a, b) => a.path.length - b.path.length);
    if (new Set(copies.map(({ text }) => text.trimEnd())).size === 1) files.push(...copies.slice(0, 1));
    else if (!isNeeded(name)) leftOut.push(...copies);
    else ambiguous.push({ file: name, message: `${listPaths(copies)} differ, and each could be ${name}.` });
  }
  const missing = variant.submit
    .filter((names) => !holdsOneOf(own, names))
    .map((names) => whyMissing(names, languageOf(variant.language).extension, submission));
  const repairs = [...submission.repairs, ...describeMoves(files)];
  const altered = identified.files.filter(({ name, text }) =>
    variant.provided.some((file) => file.name === name && file.text.trimEnd() !== text.trimEnd()),
  );
  if (altered.length > 0) repairs.push(`The lab's own files were used in place of ${listPaths(altered)}.`);
  if (leftOut.length > 0) repairs.push(`Tests and spare files are not graded: ${listPaths(leftOut)}.`);
  return { language: variant.language, files, repairs, missing, ambiguous };
}

function holdsOneOf(files: SourceFile[], stems: string[]): boolean {
  return files.some(({ name }) => stems.includes(stemOf(name)));
}

function listPaths(files: SourceFile[]): string {
  return listNames(files.map(({ path }) => path));
}

function describeMoves(files: SourceFile[]): string[] {
  const renamed = files.filter(({ name, path }) => baseNameOf(path) !== name);
  const folders = new Set(files.map(({ path }) => path.slice(0, path.lastIndexOf("/") + 1)));
  const nested = [...folders].filter((folder) => folder !== "" && !folder.startsWith("src/"));
  return [
    ...renamed.map(({ name, path }) => `${path} was read as ${name}.`),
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
  const documents = otherPaths.filter((path) => /\.(docx?|pdf|rtf|odt|pages|rar|7z|tar|t?gz|jar)$/i.test(path));
  const instead = inItsPlace.length > 0 ? inItsPlace : documents;
  const cause =
    instead.length > 0 ? ` ${listNames(instead)} can't take its place: hand in the source file itself.` : "";
  return { file, message: `${wanted} was not handed in.${cause}` };
}

function whyNoSource({ variants }: Lab, { files, otherPaths }: Submission): string {
  const taken = variants.map(({ language }) => language);
  const titles = taken.map((language) => languageOf(language).title).join(" or ");
  const foreign = files.map(({ name }) => parseSourceName(name)?.language).find((one) => one && !taken.includes(one));
  if (foreign !== undefined) return `This is ${languageOf(foreign).title}, and the lab takes only ${titles}.`;
  const paths = [...otherPaths, ...files.map(({ path }) => path)];
  if (paths.length === 0) return "No files were handed in.";
  const endings = taken.map((language) => languageOf(language).extension).join(" or ");
  return `No ${titles} source was handed in, only ${listNames(paths)}. Hand in the ${endings} files, as plain text or in a zip.`;
}
