import { baseNameOf, type SourceFile } from "../model/source.ts";

/** Something that a file needs from another. */
export interface Use {
  /** Any one of these could be meant. Uses of the same thing share one list. */
  files: SourceFile[];
  /** Whether the code points to them, rather than only having their name. */
  exact: boolean;
}

/** How a set of files use each other, read from their tokens alone, in time that grows with their length. */
export interface Links {
  usesOf(file: SourceFile): Use[];
  /** The top-level classes or exports that a file declares. */
  declaredIn(file: SourceFile): string[];
  /** What no two compiled files may both declare. */
  claimsOf(file: SourceFile): string[];
  /** The file with whatever its compiler must know of the files that are left out. */
  forCompiler(file: SourceFile): SourceFile;
}

export interface Followed {
  /** The roots, and then what they use. */
  files: SourceFile[];
  /** Sets of files that differ, of which one is used. */
  undecided: SourceFile[][];
}

const TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__|specs?|testFixtures)\//i;

export function isInTestFolder({ path }: SourceFile): boolean {
  return TEST_FOLDER.test(path);
}

/** Those that pass the test, or all of them if none does. */
export function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

export function areAlike(files: SourceFile[]): boolean {
  return new Set(files.map(({ text }) => text.trimEnd())).size === 1;
}

export function shortestFirst(files: SourceFile[]): SourceFile[] {
  return files.toSorted((a, b) => a.path.length - b.path.length);
}

/** Finds everything that the roots use. `withheld` files wait for a person, so nothing takes their place. */
export function follow(roots: SourceFile[], links: Links, withheld: SourceFile[] = []): Followed {
  const files = new Set(roots);
  const settled = new Set([...roots, ...withheld]);
  const rootNames = new Set([...settled].map(({ name }) => baseNameOf(name)));
  const claims = new Set([...settled].flatMap((file) => links.claimsOf(file)));
  const seen = new Set<SourceFile[]>();
  const undecided: SourceFile[][] = [];
  for (const file of files) {
    for (const { files: candidates, exact } of links.usesOf(file)) {
      if (seen.has(candidates) || (!exact && rootNames.has(candidates[0]?.name ?? ""))) continue;
      seen.add(candidates);
      const isSettled = (one: SourceFile): boolean => settled.has(one) || claims.has(links.claimsOf(one)[0] ?? "");
      if (candidates.some(isSettled)) continue;
      const likely = shortestFirst(preferring(candidates, (one) => !isInTestFolder(one)));
      const [used] = likely;
      if (used === undefined || !areAlike(likely)) undecided.push(likely);
      else {
        files.add(used);
        settled.add(used);
        for (const claim of links.claimsOf(used)) claims.add(claim);
      }
    }
  }
  return { files: [...files], undecided };
}

/** The name of a file that shares its own with another. */
export function qualifiedNameOf({ path }: SourceFile): string {
  return path.includes("/") ? path : `./${path}`;
}

/** A function that works out its answer once for each file. */
export function perFile<Result>(read: (file: SourceFile) => Result): (file: SourceFile) => Result {
  const known = new Map<SourceFile, Result>();
  return (file) => {
    const result = known.get(file) ?? read(file);
    known.set(file, result);
    return result;
  };
}
