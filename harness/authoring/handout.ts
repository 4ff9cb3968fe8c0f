import { readFileSync } from "node:fs";
import path from "node:path";
import { Grader } from "../grading/grader.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { languageOf } from "../languages/index.ts";
import { starterOf } from "../languages/starter.ts";
import { splitTests } from "../languages/test-files.ts";
import type { Check } from "../model/check.ts";
import { HarnessError, InputError } from "../model/errors.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import type { Language, SourceFile } from "../model/source.ts";
import { bundle } from "./bundle.ts";
import { dataFilesOf, findClash } from "./data-files.ts";
import { type Files, jsonOf, shipped, template, textOf, under } from "./files.ts";
import { freeze } from "./freeze.ts";
import { OWN_FOLDER } from "./frozen-copy.ts";
import { librariesOf } from "./frozen-support.ts";
import { findLeak } from "./leaks.ts";
import { companionsForEditors } from "./named-files.ts";
import { handoutChecksOf, handoutSuitesOf, suiteSupportOf } from "./public-checks.ts";

/** The students' project. Throws rather than give away the solution or a hidden check. */
export async function handoutOf(lab: Lab, variant: LanguageVariant, toolchains: Toolchains): Promise<Files> {
  const checks = handoutChecksOf(variant);
  if (checks.length === 0) refuse("Every check is hidden. Make one public, such as one with compiles: true.");
  const starter = starterOf(variant);
  const { program, tests } = splitTests(starter, variant);
  const suites = [...handoutSuitesOf(variant), ...suiteSupportOf(variant)].map(({ name, text }) => ({
    name,
    path: name,
    text,
  }));
  const labgrade = bundle("handout", [{ language: variant.language, checks }], toolchains);
  const tarball = `${OWN_FOLDER}/${labgrade.name}`;
  const files: Files = { ...template("handout/common"), ...template(`handout/${variant.language}`) };
  const manifest = JSON.parse(textOf(files["package.json"])) as { devDependencies?: object };
  const libraries = librariesOf(variant, checks);
  const data = dataFilesOf(variant.data);
  const project = { folder: OWN_FOLDER, lab: lab.id, tests: [...tests, ...suites], data: Object.keys(data) };
  const forEditors = libraries && languageOf(variant.language).libraries.forEditors(libraries, project);
  Object.assign(files, forEditors?.files, {
    "package.json": jsonOf({
      name: `lab-${lab.id.toLowerCase()}`,
      ...manifest,
      dependencies: forEditors?.dependencies,
      devDependencies: { labgrade: `file:${tarball}`, ...manifest.devDependencies },
    }),
    "CHECKING.md": readFileSync(shipped("docs", "students.md")),
    ...instructionsOf(variant),
    "src/.gitkeep": "",
    ...sourceOf([...program, ...variant.provided], "src", variant.language),
    ...sourceOf([...tests, ...suites], "test", variant.language),
    ...styleOf(checks, variant.language),
    ...under(OWN_FOLDER, await freeze(lab, variant, checks, toolchains)),
  });
  if (program.length + variant.provided.length > 0) delete files["src/.gitkeep"];
  const runner = `${OWN_FOLDER}/checks.test.js`;
  if (runner in files) files[runner] = textOf(files[runner]) + testsOf(checks, variant);

  const clash = findClash(data, files);
  if (clash !== undefined) refuse(`The data's ${clash} would replace a file of the handout. Rename it.`);
  Object.assign(files, data);

  const hiddenIds = variant.checks.filter(({ hidden }) => hidden).map(({ id }) => id);
  const leak = findLeak(files, lab.variants, hiddenIds) ?? findLeak(under(tarball, labgrade.files), lab.variants, []);
  if (leak !== undefined) refuse(leak);
  if (await solves(starter, { lab, variant, toolchains }))
    refuse("The starter passes every check, so it is a solution. Put more between the markers, or remove them.");
  return { ...files, [tarball]: labgrade.tarball };
}

function refuse(why: string): never {
  throw new InputError(`No handout was written. ${why}`);
}

function instructionsOf({ instructionsPath: file }: LanguageVariant): Files {
  return file === undefined ? {} : { [`README${path.extname(file)}`]: readFileSync(file) };
}

function sourceOf(sources: SourceFile[], top: string, language: Language): Files {
  const placed = sources.map(({ path: file, text }) => {
    const folders = languageOf(language).packageFolders?.(text);
    const inside = top === "src" ? file.replace(/^src\//, "") : path.posix.basename(file);
    const place = folders === undefined ? [inside] : [...folders, path.posix.basename(file)];
    return [[top, ...place].join("/"), text];
  });
  return Object.fromEntries(placed);
}

/** For the editor only. The checks have a copy of their own, so that changing this one changes no verdict. */
function styleOf(checks: Check[], language: Language): Files {
  const [config] = checks.flatMap(({ needs }) => needs.lintConfigs);
  if (config === undefined) return {};
  return { ...companionsForEditors(config), [languageOf(language).lintConfigName]: config.text };
}

/** Written out one by one, since a test explorer lists tests without running the file. */
function testsOf(checks: Check[], variant: LanguageVariant): string {
  const lines = checks.map(({ id, name, part }) => {
    const title = part === undefined ? name : `${part}: ${name}`;
    return `test(${JSON.stringify(title)}, check(${JSON.stringify(id)}));\n`;
  });
  const hidden = variant.checks.filter((check) => !checks.includes(check));
  const skipped = hidden.map(({ points }, index) => {
    return `test.skip("Hidden check ${index + 1}, worth ${points}: it runs only when your work is graded");\n`;
  });
  return `\n${[...lines, ...skipped].join("")}`;
}

/** Markers in the wrong place leave the solution in the starter, and only running it shows that. */
async function solves(
  files: SourceFile[],
  { lab, variant, toolchains }: { lab: Lab; variant: LanguageVariant; toolchains: Toolchains },
): Promise<boolean> {
  const grader = new Grader(lab, { toolchains });
  const starter = { id: "starter", files, otherPaths: [], repairs: [] };
  const wanted = (check: Check): boolean =>
    variant.checks.includes(check) &&
    !check.extraCredit &&
    check.needs.testFiles.length === 0 &&
    ["behaviour", "structure"].includes(check.category);
  const { checks } = await grader.grade(starter, wanted).finally(() => grader.close());
  const broken = checks.find(({ status }) => status === "error");
  if (broken !== undefined) throw new HarnessError(broken.message);
  return checks.length > 0 && checks.every(({ status }) => status === "passed");
}
