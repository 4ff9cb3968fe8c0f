import { languageOf } from "../languages/index.ts";
import { starterOf } from "../languages/starter.ts";
import { areAlike, follow, isInTestFolder, type Links, preferring, shortestFirst } from "../languages/uses.ts";
import { InputError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { foldersAround } from "../model/paths.ts";
import { folderOf, type SourceFile, stemOf } from "../model/source.ts";
import { isUntypedName } from "./file-names.ts";
import { letters } from "./identify.ts";

const OUTPUT_FOLDER = /(^|\/)(dist|build|out|bin|target)\//;
/** Following what a copy uses may read every file, so only this many identical copies are compared. */
const MAX_COPIES = 20;

export interface Evidence {
  labId: string;
  variant: LanguageVariant;
  links: Links;
  /** The student's copies of provided files, which show where the lab is. */
  providedCopies: SourceFile[];
}

/**
 * Narrows down the candidates for each required file. It returns a list for each name that is graded, which has several
 * files only where a person must choose.
 */
export function choose(required: SourceFile[][], evidence: Evidence): SourceFile[][] {
  let lists = required.map((candidates) => plausible(candidates, evidence));
  // Settling one file is evidence about the others.
  for (let before = -1; before !== lists.flat().length; ) {
    before = lists.flat().length;
    lists = lists.map((list, _, all) =>
      list.length < 2
        ? list
        : likeliest(
            list,
            all.filter((other) => other !== list),
            evidence,
          ),
    );
  }
  return lists
    .flatMap((list) => [...groupBy(list, ({ name }) => stemOf(name)).values()])
    .map((list) => withoutCopies(list, evidence.links));
}

export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Tests, compiled copies and untouched starters give way to anything else. */
function plausible(candidates: SourceFile[], { variant }: Evidence): SourceFile[] {
  if (candidates.length < 2) return candidates;
  const starters = new Set(startersOf(variant).map(({ text }) => text.trimEnd()));
  const tests: ((file: SourceFile) => boolean)[] = [
    ({ name, text }) => !languageOf(variant.language).isTest(stemOf(name), text),
    (file) => !isInTestFolder(file),
    ({ path }) => !OUTPUT_FOLDER.test(path),
    ({ text }) => !starters.has(text.trimEnd()),
    ({ name }) => !isUntypedName(name),
  ];
  return tests.reduce((left, test) => preferring(left, test), candidates);
}

function startersOf(variant: LanguageVariant): SourceFile[] {
  try {
    return starterOf(variant);
  } catch (error) {
    // `validate` reports a wrong marker, and it must not stop grading.
    if (error instanceof InputError) return [];
    throw error;
  }
}

function likeliest(
  candidates: SourceFile[],
  others: SourceFile[][],
  { labId, links, providedCopies }: Evidence,
): SourceFile[] {
  const labFiles = [...others, ...groupBy(providedCopies, ({ name }) => name).values()];
  const settled = labFiles.filter((list) => list.length === 1).flat();
  const required = others.filter((list) => list.length === 1).flat();
  const exactUsesOf = (file: SourceFile): SourceFile[][] =>
    links
      .usesOf(file)
      .filter(({ exact }) => exact)
      .map(({ files }) => files);
  const used = new Set([...new Set(required.flatMap(exactUsesOf))].flat());
  const folders = new Set(settled.map(({ path }) => folderOf(path)));
  const tests: ((file: SourceFile) => boolean)[] = [
    (file) => used.has(file),
    ({ path }) => folders.has(folderOf(path)),
    (file) =>
      exactUsesOf(file).some(([only, second]) => only !== undefined && second === undefined && required.includes(only)),
    ({ path }) =>
      path
        .split("/")
        .slice(0, -1)
        .some((folder) => letters(folder) === letters(labId)),
  ];
  // Evidence is of folders, since an import can't tell `Die.ts` from a later upload called `Die (1).ts`.
  return tests.reduce(
    (left, test) => {
      const kept = new Set(preferring(left, test).map(({ path }) => folderOf(path)));
      return left.filter(({ path }) => kept.has(folderOf(path)));
    },
    inFullestProject(candidates, labFiles),
  );
}

/** A candidate's project is the largest folder that holds it and not every other. Files outside them count for all. */
function inFullestProject(candidates: SourceFile[], labFiles: SourceFile[][]): SourceFile[] {
  const shared =
    foldersAround(candidates[0]?.path ?? "").find((folder) =>
      candidates.every(({ path }) => path.startsWith(folder)),
    ) ?? "";
  const projectOf = ({ path }: SourceFile): string | undefined =>
    path.startsWith(shared) ? path.slice(shared.length, path.indexOf("/", shared.length) + 1) : undefined;
  const projects = new Set(candidates.map(projectOf));
  const holders = labFiles
    .map((list) => new Set(list.map(projectOf)))
    .filter((held) => [...held].every((project) => projects.has(project)));
  const scores = candidates.map((file) => holders.filter((held) => held.has(projectOf(file))).length);
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  return candidates.filter((_, at) => scores[at] === best);
}

/** Identical files need no person, unless the files that they use differ. */
function withoutCopies(candidates: SourceFile[], links: Links): SourceFile[] {
  const sorted = shortestFirst(candidates);
  if (sorted.length < 2 || !areAlike(sorted)) return sorted;
  const programs = sorted.slice(0, MAX_COPIES).map((file) =>
    follow([file], links)
      .files.map(({ text }) => text.trimEnd())
      .sort()
      .join("\0"),
  );
  return new Set(programs).size === 1 ? sorted.slice(0, 1) : sorted;
}
