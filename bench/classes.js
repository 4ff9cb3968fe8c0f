import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

export const EXTENSIONS = { typescript: ".ts", java: ".java" };

export function sourcesIn(folder, language) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(EXTENSIONS[language]));
  return Object.fromEntries(names.map((name) => [path.basename(name), readFileSync(path.join(folder, name), "utf8")]));
}

export function writeFiles(folder, files) {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
}

/** The lab's samples, right and wrong, in turn. Every file is made unique, so that nothing can be reused. */
export function writeClass(folder, { lab, language, size }) {
  const samples = readdirSync(path.join("submissions", lab))
    .map((name) => sourcesIn(path.join("submissions", lab, name), language))
    .filter((files) => Object.keys(files).length > 0);
  return Array.from({ length: size }, (_, index) => {
    const files = Object.entries(samples[index % samples.length]).map(([name, text]) => [
      name,
      `${text}// Student ${index}.\n`,
    ]);
    const student = path.join(folder, `student-${String(index).padStart(4, "0")}`);
    writeFiles(student, Object.fromEntries(files));
    return student;
  });
}
