// Counts the words of the file in its first argument, and writes a report to the file in its second.
import { readFileSync, writeFileSync } from "node:fs";
import { WordList } from "./WordList.ts";

/** Returns the words of a file, in lower case. */
function wordsIn(file: string): string[] {
  const text = readFileSync(file, "utf8").toLowerCase();
  return text.match(/[a-z]+/g) ?? [];
}

const [textFile = "", reportFile = ""] = process.argv.slice(2);
// BEGIN SOLUTION
const stopWords = wordsIn("stop-words.txt");
const list = new WordList();
for (const word of wordsIn(textFile)) {
  if (!stopWords.includes(word)) {
    list.add(word);
  }
}
const lines = list.entries().map(({ word, count }) => `${word} ${count}\n`);
writeFileSync(reportFile, lines.join(""));
// STARTER: // TODO: count the words, and write the report.
// END SOLUTION
