import type { Entry } from "./Entry.ts";

class ListNode {
  word: string;
  count = 0;
  next: ListNode | null;

  constructor(word: string, next: ListNode | null) {
    this.word = word;
    this.next = next;
  }
}

/** Counts words in a linked list, which it keeps in alphabetical order. */
export class WordList {
  /** This node holds no word. The first word's node comes after it. */
  private readonly front = new ListNode("", null);

  /** Counts the word once more. */
  add(word: string): void {
    // BEGIN SOLUTION
    let node = this.front;
    while (node.next !== null && node.next.word <= word) {
      node = node.next;
    }
    if (node.word !== word) {
      node.next = new ListNode(word, node.next);
      node = node.next;
    }
    node.count++;
    // STARTER: // TODO: find the word's node, or link in a new one.
    // END SOLUTION
  }

  /** Returns every word with its count, in alphabetical order. */
  entries(): Entry[] {
    const entries: Entry[] = [];
    // BEGIN SOLUTION
    for (let node = this.front.next; node !== null; node = node.next) {
      entries.push({ word: node.word, count: node.count });
    }
    // STARTER: // TODO: add an entry for each node.
    // END SOLUTION
    return entries;
  }

  /** Returns the most common word. Of several, it returns the first in the alphabet. */
  mostCommon(): Entry {
    // BEGIN SOLUTION
    if (this.front.next === null) {
      throw new RangeError("The list is empty.");
    }
    let best = this.front;
    for (let node: ListNode | null = this.front.next; node !== null; node = node.next) {
      if (node.count > best.count) {
        best = node;
      }
    }
    return { word: best.word, count: best.count };
    // STARTER: return { word: "", count: 0 }; // TODO
    // END SOLUTION
  }
}
