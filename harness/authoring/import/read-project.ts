import { readdirSync } from "node:fs";
import path from "node:path";
import type { LanguageDescriptor } from "../../languages/descriptor.ts";
import { LANGUAGES } from "../../languages/index.ts";
import type { ProjectFiles } from "../../languages/project-format.ts";
import { follow, isInTestFolder } from "../../languages/uses.ts";
import { InputError } from "../../model/errors.ts";
import { baseNameOf, type SourceFile, stemOf } from "../../model/source.ts";
import { listOf } from "../../model/text.ts";
import { exists, readText } from "../../spec/files.ts";

/** A solved project, sorted by what each of its files is for. */
export interface Project extends ProjectFiles {
  language: LanguageDescriptor;
  suites: SourceFile[];
  /** The tests' own support code. */
  helpers: SourceFile[];
  /** The code that the tests reach. */
  solution: SourceFile[];
  /** The part of it that they name themselves. */
  tested: SourceFile[];
  untested: SourceFile[];
}

const MAX_FILES = 50_000;
const OUTPUT = ["build", "bin", "coverage", "dist", "out", "target"];

export function readProject(folder: string): Project {
  if (!exists(folder, "folder")) throw new InputError(`${folder}: there is no such folder.`);
  const paths = pathsIn(folder);
  const files: ProjectFiles = {
    folder: path.resolve(folder),
    paths,
    read: (file) => readText(path.join(folder, file)),
  };
  const [project] = LANGUAGES.map((language) => sorted(files, language)).sort(
    (a, b) => b.suites.length - a.suites.length,
  );
  if (project === undefined || project.suites.length === 0)
    throw new InputError(`${folder}: no JUnit, vitest or Jest tests were found here.`);
  if (project.solution.length === 0)
    throw new InputError(
      `${folder}: there are tests here, but no ${project.language.extension} files for them to test.`,
    );
  return project;
}

function sorted(files: ProjectFiles, language: LanguageDescriptor): Project {
  const source = files.paths
    .filter((file) => [language.extension, ...language.untypedExtensions].includes(path.extname(file)))
    .filter((file) => !language.isTooling(stemOf(baseNameOf(file))))
    .map((file) => ({ name: baseNameOf(file), path: file, text: files.read(file) }));
  const suites = source.filter(language.projects.isSuite);
  const others = source.filter((file) => !suites.includes(file) && file.name.endsWith(language.extension));
  const isHelper = (file: SourceFile): boolean => isInTestFolder(file) || language.isTest(stemOf(file.name), file.text);
  const program = others.filter((file) => !isHelper(file));

  const links = language.link(others, []);
  const reached = follow(suites, links).files;
  const helpers = others.filter((file) => isHelper(file) && reached.includes(file));
  const named = new Set([...suites, ...helpers].flatMap((file) => links.usesOf(file).flatMap((use) => use.files)));
  const direct = program.filter((file) => named.has(file) && reached.includes(file));
  // Tests that name no file find the code by reflection.
  const [tested, solution] =
    direct.length > 0 ? [direct, program.filter((file) => reached.includes(file))] : [program, program];
  const untested = program.filter((file) => !solution.includes(file));
  return { ...files, language, suites, helpers, solution, tested, untested };
}

/** Links are not followed, and build tools' output is skipped wherever it isn't a package of the source. */
function pathsIn(root: string): string[] {
  const [paths, folders]: [string[], string[]] = [[], [""]];
  for (const folder of folders) {
    for (const entry of readdirSync(path.join(root, folder), { withFileTypes: true })) {
      const isOutput = OUTPUT.includes(entry.name) && !/(^|\/)src\//.test(folder);
      if (entry.isFile()) paths.push(folder + entry.name);
      else if (entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules" && !isOutput)
        folders.push(`${folder}${entry.name}/`);
    }
    if (paths.length + folders.length > MAX_FILES)
      throw new InputError(`${root}: a project can have ${MAX_FILES} files at most. Name the folder of one lab.`);
  }
  return paths.sort();
}

export function listPaths(files: { path: string }[]): string {
  return listOf(files.map((file) => file.path));
}
