import { indexBy } from "../lists.ts";
import { TOKENS_PER_FINGERPRINT } from "./passages.ts";

/** One submission, as far as it is compared. */
export interface Work {
  id: string;
  /** The student's group, or else a key that is theirs alone. */
  author: string;
  /** A hash of the files' text. */
  digest: string;
  /** Each once, and without those of the code that the lab gives. */
  fingerprints: Int32Array;
}

export interface Match {
  left: Work;
  right: Work;
  identical: boolean;
  /** How much of the shorter one's uncommon code the other has too, from 0 to 1. */
  share: number;
  /** About how many tokens match. Each counts for less, the more of the class has it. */
  tokens: number;
}

export interface Ranking {
  /** The closest first. */
  matches: Match[];
  isUncommon(fingerprint: number): boolean;
}

/** Less than this matches by chance, which is what keeps a short lab quiet. */
const LEAST_TOKENS = 80;
const LEAST_SHARE = 0.6;
// Partners are sought through a submission's rarest code, so the time grows with the class and not with its square.
const RAREST = 200;
const MOST_HOLDERS = 30;
const MOST_PARTNERS = 4;

/** The pairs that are alike among works in one language. */
export function rank(works: Work[]): Ranking {
  const holders = indexBy(works, ({ fingerprints }) => [...fingerprints]);
  const counts = new Map<number, number>();
  for (const [fingerprint, found] of holders) counts.set(fingerprint, authorsOf(found));
  const most = Math.max(2, authorsOf(works) / 2);
  const countOf = (fingerprint: number): number => counts.get(fingerprint) ?? 1;
  const isUncommon = (fingerprint: number): boolean => countOf(fingerprint) <= most;
  const copies = indexBy(works, ({ digest }) => [digest]);
  const copyCounts = new Map([...copies].map(([digest, found]) => [digest, authorsOf(found)]));
  /** What only two have counts in full, and what half of a large class has counts for a quarter. */
  const tokensFor = (count: number): number =>
    TOKENS_PER_FINGERPRINT * Math.max(0.25, 1 - Math.log(count - 1) / Math.log(Math.max(most, 10)));
  const uncommon = new Map(works.map((work) => [work, work.fingerprints.filter(isUncommon)]));

  const partnersOf = (work: Work, own: Set<number>): Work[] => {
    const rarest = [...own].filter((one) => countOf(one) > 1).sort((a, b) => countOf(a) - countOf(b));
    const tally = new Map<Work, number>();
    for (const fingerprint of rarest.slice(0, RAREST)) {
      const weight = tokensFor(countOf(fingerprint));
      for (const other of holders.get(fingerprint)?.slice(0, MOST_HOLDERS) ?? [])
        tally.set(other, (tally.get(other) ?? 0) + weight);
    }
    const closest = [...tally].sort((a, b) => b[1] - a[1]).map(([other]) => other);
    const all = new Set([...(copies.get(work.digest)?.slice(0, MOST_HOLDERS) ?? []), ...closest]);
    return [...all].filter(({ author }) => author !== work.author).slice(0, MOST_PARTNERS);
  };

  const measure = (work: Work, own: Set<number>, other: Work): Omit<Match, "left" | "right"> => {
    if (work.digest === other.digest) {
      // The same names, comments and layout are rare even where the tokens are what everybody writes.
      const count = copyCounts.get(work.digest) ?? 2;
      return { identical: true, share: 1, tokens: count > most ? 0 : work.fingerprints.length * tokensFor(count) };
    }
    const theirs = uncommon.get(other) ?? new Int32Array();
    const shared = theirs.filter((one) => own.has(one));
    const tokens = shared.reduce((sum, one) => sum + tokensFor(countOf(one)), 0);
    return { identical: false, share: shared.length / Math.min(own.size, theirs.length), tokens };
  };

  const matches = new Map<string, Match>();
  for (const work of works) {
    const own = new Set(uncommon.get(work));
    for (const other of partnersOf(work, own)) {
      const [left, right] = work.id < other.id ? [work, other] : [other, work];
      const match = { left, right, ...measure(work, own, other) };
      const key = JSON.stringify([work.author, other.author].sort());
      const isCloser = match.tokens > (matches.get(key)?.tokens ?? 0);
      if (isCloser && match.tokens >= LEAST_TOKENS && match.share >= LEAST_SHARE) matches.set(key, match);
    }
  }
  return { matches: [...matches.values()].sort(closestFirst), isUncommon };
}

export function closestFirst(a: Match, b: Match): number {
  return Number(b.identical) - Number(a.identical) || b.share * b.tokens - a.share * a.tokens;
}

function authorsOf(works: Work[]): number {
  return works.length === 1 ? 1 : new Set(works.map(({ author }) => author)).size;
}
