import { readFileSync } from "node:fs";
import path from "node:path";
import { baseNameOf, type SourceFile, stemOf } from "../../model/source.ts";
import { listOf } from "../../model/text.ts";
import { readLibraries } from "../../spec/read-libraries.ts";
import { parseYaml } from "../../spec/yaml.ts";
import { type Files, under } from "../files.ts";
import { listPaths, type Project } from "./read-project.ts";

/** All of an imported lab but its checks. */
export interface Draft {
  /** By their paths in the course. */
  files: Files;
  /** The top of the spec. */
  heading: Record<string, unknown>;
  /** The suites, by their paths from the spec. */
  suites: string[];
  notes: string[];
}

const SOURCE_ROOT = /^(.*\/)?(src\/(main|test)\/(java|resources)|src|tests?)\//;
const RESOURCE = /(?<=^|\/)src\/(main|test)\/resources\/.*/;
const NOT_DATA = /(^|\/)(\.|package(-lock)?\.json$|tsconfig|pom\.xml$)|\.(jar|class|gradle|kts|java|[cm]?[jt]s)$/;

export function draftOf(project: Project, id: string): Draft {
  const { language, solution, helpers, tested, untested } = project;
  const source = [...solution, ...helpers, ...project.suites];
  const copyOf = (file: string): Buffer => readFileSync(path.join(project.folder, file));
  const stemsOf = (files: SourceFile[]): string[] => [...new Set(files.map(({ name }) => stemOf(name)))];
  const inReference = [...solution, ...helpers].map((file) => [file.path, copyOf(file.path)]);
  const data = dataOf(project, source).map(([name, file]) => [name, copyOf(file)] as const);
  const readme = project.paths.find((file) => /^(readme|instructions)\.(md|txt)$/i.test(file));
  const suites = project.suites.map(
    (file) => [`${id}/tests/${file.path.replace(SOURCE_ROOT, "")}`, copyOf(file.path)] as const,
  );
  const libraries = librariesOf(project, source, id);
  return {
    files: {
      ...under(`reference/${id}/${language.id}`, Object.fromEntries(inReference)),
      ...under("specs", { ...Object.fromEntries(suites), ...libraries.files }),
      ...under(`specs/${id}/data`, Object.fromEntries(data)),
      ...(readme && { [`specs/${id}/${readme}`]: copyOf(readme) }),
    },
    heading: {
      formatVersion: 1,
      lab: id,
      reference: `../reference/${id}`,
      instructions: readme && `${id}/${readme}`,
      submit: stemsOf(tested),
      helpers: helpers.length > 0 ? stemsOf(helpers) : undefined,
      libraries: libraries.listed,
      data: data.length > 0 ? `${id}/data` : undefined,
    },
    suites: suites.map(([name]) => name),
    notes: [
      `Students hand in ${listOf(stemsOf(tested))}, which the tests use. Move any that you give them to "provided".`,
      ...(helpers.length > 0 ? [`These support the tests, so they are "helpers": ${listPaths(helpers)}.`] : []),
      ...(untested.length > 0 ? [`No test uses these, so they were left out: ${listPaths(untested)}.`] : []),
      ...(data.length > 0
        ? [`The code may read these files, so they are its "data": ${listOf(data.map(([name]) => name))}.`]
        : []),
      ...(readme ? [`${readme} is the students' instructions.`] : []),
      ...libraries.notes,
    ],
  };
}

/** The resources, and the other files that the source names in a string, each with its name in the working folder. */
function dataOf({ paths }: Project, source: SourceFile[]): [name: string, file: string][] {
  const strings = source.flatMap(({ text }) => text.match(/["'`][\w./\\ -]{1,200}["'`]/g) ?? []);
  const named = new Set(
    strings.map((text) =>
      text
        .slice(1, -1)
        .replace(/\\+/g, "/")
        .replace(/^\.?\/|\/$/g, ""),
    ),
  );
  return paths
    .filter((file) => !NOT_DATA.test(file))
    .flatMap((file): [string, string][] => {
      // A build tool puts all of these on the class path, and tests often put their names together as they run.
      const [onClassPath] = RESOURCE.exec(file) ?? [];
      if (onClassPath !== undefined && !named.has(file)) return [[onClassPath, file]];
      if (named.has(file) || named.has(path.posix.dirname(file))) return [[file, file]];
      const resource = file.replace(SOURCE_ROOT, "");
      if (file.includes("/resources/") && named.has(resource)) return [[resource, file]];
      return named.has(baseNameOf(file)) ? [[file, file]] : [];
    });
}

function librariesOf(
  project: Project,
  source: SourceFile[],
  id: string,
): { files: Files; listed?: string[]; notes: string[] } {
  const { projects, id: language } = project.language;
  const { names, notes } = projects.librariesOf(project, source);
  const list = parseYaml(JSON.stringify(names), project.folder);
  const libraries = readLibraries(list, { language, folder: project.folder, isCopy: false });
  const files = (libraries?.files ?? []).map((file) => [projects.placeOf(file.name, id), readFileSync(file.path)]);
  return {
    files: Object.fromEntries(files),
    listed: libraries?.listed.map(({ name }) => projects.placeOf(name, id)),
    notes,
  };
}
