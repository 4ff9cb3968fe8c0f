import { languageOf } from "../languages/index.ts";
import { Nearby } from "../languages/nearby.ts";
import { follow, isInTestFolder, type Links, qualifiedNameOf } from "../languages/uses.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { folderOf, type SourceFile, stemOf } from "../model/source.ts";
import { choose, groupBy } from "./choose.ts";
import { isUntypedName } from "./file-names.ts";
import type { Identified } from "./identify.ts";

export interface Selection {
  /** Under unique names, with the required files first. */
  files: SourceFile[];
  /** Sets of files that only a person can choose between. */
  undecided: SourceFile[][];
  providedCopies: SourceFile[];
  unused: SourceFile[];
}

/** Picks the work that is graded: the required files, and whatever they and the provided files use. */
export function select(labId: string, variant: LanguageVariant, identified: Identified): Selection {
  const providedStems = new Set(variant.provided.map(({ name }) => stemOf(name)));
  const providedCopies = identified.files.filter(({ name }) => providedStems.has(stemOf(name)));
  const own = identified.files.filter(({ name }) => !providedStems.has(stemOf(name)));
  const spare = [...identified.leftOut, ...identified.tooling];
  const links = languageOf(variant.language).link(own, spare);
  const byStem = groupBy(own, ({ name }) => stemOf(name));
  const required = variant.submit.map((names) => {
    const named = names.flatMap((name) => byStem.get(name) ?? []);
    // A required class may be in a file of another name, and then the checks that need only the class can run.
    return named.length > 0
      ? named
      : own.filter((file) => !isInTestFolder(file) && links.declaredIn(file).some((name) => names.includes(name)));
  });
  const chosen = choose(required, { labId, variant, links, providedCopies });
  const withheld = chosen.filter((list) => list.length > 1);
  const isRoot = new Set(chosen.length > 0 ? chosen.filter((list) => list.length === 1).flat() : loneFolderOf(own));
  const roots = own.filter((file) => isRoot.has(file));

  // Provided files are compiled beside the required ones, so what they use is looked for from there.
  const home = roots[0]?.path ?? "";
  const provided = variant.provided.map((file) => ({ ...file, path: folderOf(home) + file.name }));
  const used = follow([...roots, ...provided], links, withheld.flat());
  const extra = namedByChecks(variant, own, used.files, links);
  const { files, undecided } = extra.length === 0 ? used : follow([...used.files, ...extra], links, withheld.flat());
  const graded = files.filter((file) => !provided.includes(file));

  const heeded = new Set([...graded, ...withheld.flat(), ...undecided.flat()]);
  const byName = groupBy([...graded, ...provided], ({ name }) => name);
  const keepsName = (file: SourceFile): boolean => {
    const alike = byName.get(file.name) ?? [];
    return alike.length === 1 || (isRoot.has(file) && alike[0] === file);
  };
  return {
    files: graded.map((file) => ({
      ...links.forCompiler(file),
      name: keepsName(file) ? file.name : qualifiedNameOf(file),
    })),
    undecided: [...withheld, ...undecided],
    providedCopies,
    // JavaScript that nothing uses is nearly always a tool's output, and listing it would bury the student's own files.
    unused: [...own, ...identified.leftOut].filter((file) => !heeded.has(file) && !isUntypedName(file.name)),
  };
}

/** With no required file at all, one folder of source is taken to be the lab under other names. */
function loneFolderOf(own: SourceFile[]): SourceFile[] {
  const files = own.filter((file) => !isInTestFolder(file) && !isUntypedName(file.name));
  const isOneProgram = new Set(files.map(({ path }) => folderOf(path))).size === 1;
  return isOneProgram
    ? [...groupBy(files, ({ name }) => name).values()].filter((list) => list.length === 1).flat()
    : [];
}

/** The student's versions of other files that the checks name, though no required file may use them. */
function namedByChecks(
  { alsoChecked }: LanguageVariant,
  own: SourceFile[],
  graded: SourceFile[],
  links: Links,
): SourceFile[] {
  const present = new Set(graded.flatMap((file) => [stemOf(file.name), ...links.declaredIn(file)]));
  const wanted = alsoChecked.filter((stem) => !present.has(stem));
  const nearby = new Nearby<SourceFile>();
  for (const file of own) if (wanted.includes(stemOf(file.name))) nearby.add(stemOf(file.name), file);
  return wanted.flatMap((stem) => {
    const found = (nearby.nearest(stem, graded[0]?.path ?? "") ?? []).filter((file) => !isInTestFolder(file));
    return found.length === 1 ? found : [];
  });
}
