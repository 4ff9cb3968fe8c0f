import fs from "fs/promises";
import { WordList } from "./WordList";

const wordsOf = async (file: string) => (await fs.readFile(file, "utf8")).toLowerCase().split(/[^a-z]+/);

const skipped = new Set(["", ...(await wordsOf("stop-words.txt"))]);
const words = new WordList();
for (const word of await wordsOf(process.argv[2]!)) if (!skipped.has(word)) words.add(word);
await fs.writeFile(process.argv[3]!, words.entries().map((entry) => entry.word + " " + entry.count).join("\n"));
