import { hashOf } from "../../grading/hash.ts";
import type { LanguageDescriptor } from "../../languages/descriptor.ts";
import { givenFilesOf } from "../../languages/given-lines.ts";
import { languageOf } from "../../languages/index.ts";
import type { Lab } from "../../model/lab.ts";
import type { SimilarPair } from "../../model/similarity.ts";
import type { Language, SourceFile } from "../../model/source.ts";
import { compareText } from "../lists.ts";
import { everyFingerprintOf, fingerprintsOf, passagesOf } from "./passages.ts";
import { closestFirst, rank, type Work } from "./rank.ts";
import { stretchesOf } from "./stretches.ts";

interface Author {
  id: string;
  language: Language | null;
  /** Students who have the same one are never paired. */
  group?: string;
}

/** The submissions in one language. */
interface Pool {
  language: LanguageDescriptor;
  /** The fingerprints of the starter, the provided files, the helpers and the suites. */
  given: Set<number>;
  works: Work[];
}

/** This many pairs get their stretches, which keeps the class page small. */
const MOST_SHOWN = 25;
/** In characters. More source than this is data, and would take time from the whole class. */
const MOST_SOURCE = 500_000;

/** Finds submissions that are alike. It reads only source, so it needs no compiler, verdict or cache. */
export class Similarity {
  readonly #pools = new Map<Language | null, Pool>();

  constructor({ variants }: Lab) {
    for (const variant of variants) {
      const language = languageOf(variant.language);
      const files = [...givenFilesOf(variant), ...variant.provided, ...variant.helpers];
      const given = files.flatMap(({ text }) => passagesOf(text, language)).flatMap(everyFingerprintOf);
      this.#pools.set(language.id, { language, given: new Set(given.map(({ hash }) => hash)), works: [] });
    }
  }

  /** Keeps only the fingerprints, so that a large class's source is never all in memory. */
  add({ id, language, group }: Author, files: SourceFile[]): void {
    const pool = this.#pools.get(language);
    if (pool === undefined) return;
    const texts = compared(files).map(({ text }) => text);
    const found = new Set<number>();
    for (const passage of texts.flatMap((text) => passagesOf(text, pool.language)))
      for (const { hash } of fingerprintsOf(passage)) if (!pool.given.has(hash)) found.add(hash);
    const author = group === undefined ? `student ${id}` : `group ${group}`;
    pool.works.push({ id, author, digest: hashOf(texts.sort()), fingerprints: Int32Array.from(found) });
  }

  /** The closest first, whatever the order in which the students were added. */
  async pairs(sourceOf: (id: string) => Promise<SourceFile[]>): Promise<SimilarPair[]> {
    const found = [...this.#pools.values()].flatMap((pool) => {
      const { matches, isUncommon } = rank(pool.works.sort((a, b) => compareText(a.id, b.id)));
      return matches.map((match) => ({ ...match, pool, isUncommon }));
    });
    const pairs = found.sort(closestFirst).map(async ({ left, right, identical, share, pool, isUncommon }, place) => {
      const pair: SimilarPair = { ids: [left.id, right.id], identical, share, stretches: [] };
      if (place >= MOST_SHOWN) return pair;
      const counts = (hash: number): boolean => !pool.given.has(hash) && (identical || isUncommon(hash));
      const [mine, theirs] = [await sourceOf(left.id), await sourceOf(right.id)];
      return { ...pair, stretches: stretchesOf([compared(mine), compared(theirs)], pool.language, counts) };
    });
    return Promise.all(pairs);
  }
}

/** The smallest files, as far as the limit allows. */
function compared(files: SourceFile[]): SourceFile[] {
  let size = 0;
  return files
    .toSorted((a, b) => a.text.length - b.text.length)
    .filter(({ text }) => {
      size += text.length;
      return size <= MOST_SOURCE;
    });
}
