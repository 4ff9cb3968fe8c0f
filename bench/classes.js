import { createHash } from "node:crypto";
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

/** A class repeats its shares of right, wrong, uncompilable and hanging programs after this many students. */
export const CYCLE = 30;

// Each word is one student of a cycle, and names a fault in bench/programs. Those with a slash take turns.
const FAULTS = {
  "math-dice": `none equals-by-value none type-error none keeps-failed-result none hangs-if-unsolved/hangs-in-copy none
    off-by-one none style none gives-up-early none none keeps-the-array none syntax-error none endless-recursion none
    compares-backwards/wrong-text none equals-crashes none value-is-index none none none`,
  "dice-roller": `none rounds none type-error none four-rolls none hangs-on-zero none counts-from-zero none one-die-short
    none rounds none none four-rolls none syntax-error none counts-from-zero none one-die-short none rounds none
    four-rolls none none none`,
};

/** A number below `count` that is always the same for one student and one question. */
export function choose(student, question, count) {
  return createHash("sha1").update(`${student} ${question}`).digest().readUInt32BE() % count;
}

/**
 * One student's version of a file in bench/programs. Between `@either` and `@end` it takes the `@fault` that the student
 * has, or else one of the parts that `@or` divides. It takes one word of each «a|b», the same wherever that list stands.
 */
function versionOf(template, student, fault) {
  const pick = (question, options) => options[choose(student, question, options.length)];
  return template
    .replace(/^@either\n([\s\S]*?)^@end\n/gm, (_, block) => {
      const [right, ...wrong] = block.split(/^@fault /m);
      const own = wrong.find((part) => part.startsWith(`${fault}\n`));
      return own?.slice(fault.length + 1) ?? pick(block, right.split(/^@or\n/m));
    })
    .replace(/«(.*?)»/g, (_, words) => pick(words, words.split("|")));
}

/** Writes a class of invented students, and returns their folders. `more` gives a student's further files. */
export function writeClass(folder, { lab, language, size, hangs = true, more = () => ({}) }) {
  const programs = path.join("bench/programs", lab, language);
  const templates = readdirSync(programs).map((name) => [name, readFileSync(path.join(programs, name), "utf8")]);
  return Array.from({ length: size }, (_, index) => {
    const turns = FAULTS[lab].split(/\s+/)[index % CYCLE].split("/");
    const due = turns[Math.floor(index / CYCLE) % turns.length];
    const fault = due.startsWith("hangs") && !hangs ? "none" : due;
    const files = Object.fromEntries(
      templates.map(([name, template]) => [
        path.basename(name, ".txt"),
        `// Invented student ${index}\n${versionOf(template, index, fault)}`,
      ]),
    );
    const student = path.join(folder, `student-${String(index).padStart(4, "0")}`);
    writeFiles(student, { ...files, ...more(index) });
    return student;
  });
}
