import path from "node:path";
import { loadLab } from "../../harness/spec/load.ts";
import { ROOT } from "../support/cli.ts";
import { LANGUAGES } from "../support/grading.ts";
import { has } from "../support/tools.ts";

/** The shipped labs need Checkstyle as well as a JDK. */
export const LAB_LANGUAGES = LANGUAGES.map((one) => ({
  ...one,
  skip: one.skip || (one.language === "java" && !has("checkstyle")),
}));

export function shippedLab(name: string, language: string) {
  const lab = loadLab(path.join(ROOT, "specs", `${name}.yaml`));
  return { lab, variant: lab.variants.find((one) => one.language === language) };
}

/** A submission of these files, with one piece of text in one of them replaced. */
export function submissionWith(files, [file, from, to] = []) {
  const edited = files.map((one) =>
    one.name.startsWith(`${file}.`) ? { ...one, text: one.text.replace(from, to) } : one,
  );
  if (file !== undefined && edited.every((one, index) => one.text === files[index].text))
    throw new Error(`${file} doesn't hold ${from}`);
  return { id: "student", files: edited, otherPaths: [], repairs: [] };
}
