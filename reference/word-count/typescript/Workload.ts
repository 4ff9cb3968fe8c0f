// Work for a hidden check, which needs a loop.
import { WordList } from "./WordList.ts";

export const Workload = {
  /** Adds a thousand different words in a mixed order, each of them this many times. */
  thousandWords(times: number): WordList {
    const list = new WordList();
    for (let turn = 0; turn < 1000 * times; turn++) {
      list.add(`w${(turn * 7) % 1000}`);
    }
    return list;
  },
};
