import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** The licences of the packages that these files are from. They require that every copy of their code carry them. */
export function noticesOf(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  const notices = [...folders].sort().map((folder) => {
    const read = (name) => readFileSync(path.join(folder, name), "utf8").trim();
    const { name, version, license, author } = JSON.parse(read("package.json"));
    const texts = readdirSync(folder).filter((entry) => /^(licen[cs]e|notice)/i.test(entry));
    const terms = texts.length > 0 ? texts.sort().map(read) : [`By ${author?.name ?? author}. It has no licence file.`];
    return [`## ${name} ${version} (${license})`, ...terms].join("\n\n");
  });
  return `${["The files in this folder hold code from these packages.", ...notices].join("\n\n")}\n`;
}
