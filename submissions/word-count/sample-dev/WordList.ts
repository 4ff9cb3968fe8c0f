// Dev Sample, who loses the rest of the list when a word goes first
import type { Entry } from "./Entry";

type Link = Entry & { next?: Link };

export class WordList {
  #first?: Link;

  add(word: string) {
    let before: Link | undefined;
    let link = this.#first;
    while (link && link.word < word) [before, link] = [link, link.next];
    if (link?.word === word) link.count += 1;
    else if (before) before.next = { word, count: 1, next: link };
    else this.#first = { word, count: 1 };
  }

  entries() {
    const all: Entry[] = [];
    for (let link = this.#first; link; link = link.next) all.push({ count: link.count, word: link.word });
    return all;
  }

  mostCommon() {
    const [best] = this.entries().sort((a, b) => b.count - a.count);
    if (!best) throw new RangeError("The list is empty.");
    return best;
  }
}
