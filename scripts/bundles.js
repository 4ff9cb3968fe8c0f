import { readdirSync, writeFileSync } from "node:fs";
import { noticesOf } from "./notices.js";

/** The files that are started in each copy of labgrade that goes out with a lab. */
const ENTRIES = { handout: ["dist/checker.js", "dist/vitest.js"], autograder: ["dist/autograder.js"] };
const LANGUAGE_FOLDER = /^harness\/languages\/([^/]+)\//;

/**
 * Records which of esbuild's outputs each copy needs in each language, and the licences that go with them. A copy
 * gets what its entries import, so code that only other commands use stays out.
 */
export function writeBundleContents(outputs) {
  const languageOf = (file) => LANGUAGE_FOLDER.exec(outputs[file].entryPoint ?? "")?.[1];
  const filesOf = (entries, language) => {
    // Nothing imports a language's child processes.
    const files = new Set([...entries, ...Object.keys(outputs).filter((file) => languageOf(file) === language)]);
    for (const file of files) {
      for (const { path, external } of outputs[file].imports)
        if (!external && (languageOf(path) ?? language) === language) files.add(path);
    }
    return [...files];
  };
  const languages = readdirSync("templates/handout").filter((name) => name !== "common");
  const contents = Object.entries(ENTRIES).map(([use, entries]) => [
    use,
    Object.fromEntries(languages.map((language) => [language, filesOf(entries, language)])),
  ]);
  writeFileSync("dist/bundles.json", JSON.stringify(Object.fromEntries(contents)));
  const all = contents.flatMap(([, byLanguage]) => Object.values(byLanguage).flat());
  writeFileSync("dist/bundles-NOTICES.txt", noticesOf(all.flatMap((file) => Object.keys(outputs[file].inputs))));
}
