import type { LanguageDescriptor } from "../../languages/descriptor.ts";
import type { Excerpt, Stretch } from "../../model/similarity.ts";
import type { SourceFile } from "../../model/source.ts";
import { indexBy } from "../lists.ts";
import { everyFingerprintOf, FINGERPRINT_TOKENS, type Passage, passagesOf } from "./passages.ts";

interface Position {
  file: SourceFile;
  passage: Passage;
  start: number;
  hash: number;
}

const MOST_STRETCHES = 8;
/** Code that repeats itself has one fingerprint in many places, and only the first few are tried. */
const MOST_PLACES = 8;

/** The longest runs of tokens that both have, each of which holds a fingerprint that `counts`. */
export function stretchesOf(
  [left, right]: [SourceFile[], SourceFile[]],
  language: LanguageDescriptor,
  counts: (fingerprint: number) => boolean,
): Stretch[] {
  const positionsIn = (files: SourceFile[]): Position[] =>
    files.flatMap((file) =>
      passagesOf(file.text, language).flatMap((passage) =>
        everyFingerprintOf(passage).flatMap(({ hash, start }) => (counts(hash) ? { file, passage, start, hash } : [])),
      ),
    );
  const places = indexBy(positionsIn(right), ({ hash }) => [hash]);
  const runs: Run[] = [];
  for (const here of positionsIn(left)) {
    const last = runs.at(-1);
    const taken = last?.here.passage === here.passage ? last.here.start + last.length : 0;
    if (here.start < taken) continue;
    const tried = (places.get(here.hash)?.slice(0, MOST_PLACES) ?? []).map((there) =>
      runThrough(here, there, here.start - taken),
    );
    const [longest] = tried.sort((a, b) => b.length - a.length);
    // Two hashes can be equal by chance.
    if (longest !== undefined && longest.length >= FINGERPRINT_TOKENS) runs.push(longest);
  }
  return runs
    .sort((a, b) => b.length - a.length)
    .slice(0, MOST_STRETCHES)
    .map(({ here, there, length }) => [excerptOf(here, length), excerptOf(there, length)]);
}

interface Run {
  here: Position;
  there: Position;
  length: number;
}

/** Follows equal tokens both ways, going back by at most `room`. */
function runThrough(here: Position, there: Position, room: number): Run {
  const agree = (step: number): boolean => {
    const token = here.passage.tokens[here.start + step];
    return token !== undefined && token === there.passage.tokens[there.start + step];
  };
  let [back, ahead] = [0, 0];
  while (back < room && agree(-back - 1)) back++;
  while (agree(ahead)) ahead++;
  const moved = (position: Position): Position => ({ ...position, start: position.start - back });
  return { here: moved(here), there: moved(there), length: back + ahead };
}

function excerptOf({ file: { path, text }, passage: { offsets }, start }: Position, length: number): Excerpt {
  const lineAt = (token: number): number => text.slice(0, offsets[token]).split("\n").length;
  const firstLine = lineAt(start);
  return { path, firstLine, lines: text.split("\n").slice(firstLine - 1, lineAt(start + length - 1)) };
}
