import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import AdmZip from "adm-zip";
import { HarnessError, messageOf } from "../../model/errors.ts";
import type { SourceFile } from "../../model/source.ts";
import type { SpecNode } from "../../model/spec-node.ts";
import type { Libraries } from "../../model/support.ts";
import type { FoundLibrary, LibraryFormat, LibrarySearch } from "../library-format.ts";
import { JAVA_FOLDER } from "./jar.ts";
import type { Jdk } from "./jdk.ts";
import { withJunit } from "./junit.ts";

const FOLDER = "lib";
const RESOURCE_FOLDERS = ["src/test/resources", "src/main/resources"];
const TEST_CLASS = "org/junit/jupiter/api/Test";
const GRADED_CLASS = "com/gradescope/jh61b/grader/GradedTest";
const MAX_UNPACKED_MB = 1000;
/** A class file's major version is this much above its release of Java. */
const VERSION_OFFSET = 44;

/** A Java lab's libraries are jars. */
export const jars: LibraryFormat = {
  find(items, search) {
    const found: FoundLibrary[] = [];
    for (const item of items) found.push(findJar(item, search, found));
    return found;
  },
  withTestFramework: withJunit,
  copy: (libraries) => ({ files: filesOf(libraries), listed: Object.keys(filesOf(libraries)) }),
  // VS Code and Eclipse read these two project files, and IntelliJ imports them.
  forEditors: (libraries, { lab, tests, data }) => ({
    files: {
      ...filesOf(libraries),
      ...testFolderOf(libraries, tests),
      ".classpath": classpathOf(libraries, data),
      ".project": projectOf(lab),
    },
  }),
};

/** Throws if the JDK is too old for one of the jars. */
export function assertRunnable({ listed }: Libraries, { feature }: Jdk): void {
  const newer = listed.find(({ release = 0 }) => release > feature);
  if (newer === undefined) return;
  throw new HarnessError(
    `Not graded, because ${newer.name} (${newer.listedAt}) needs Java ${newer.release}, and this JDK is ${feature}. Install a newer JDK.`,
  );
}

function findJar(item: SpecNode, { folder, add }: LibrarySearch, earlier: FoundLibrary[]): FoundLibrary {
  const file = path.resolve(folder, item.text.replaceAll("\\", "/"));
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    item.fail(`there is no jar ${item.text}. Paths start from the spec's own folder.`);
  let name = path.basename(file).replace(/[^\w.+-]/g, "_");
  while (earlier.some((other) => other.name.toLowerCase() === name.toLowerCase())) name = `${earlier.length}-${name}`;
  add(item, { name, path: file });
  try {
    return { item, name, release: releaseOf(file) };
  } catch (error) {
    return item.fail(`${item.text} is not a usable jar: ${messageOf(error).replace(/^ADM-ZIP: |\.$/g, "")}.`);
  }
}

/** Reads every entry, so that damage shows here and not in a student's run. */
function releaseOf(jar: string): number {
  const entries = new AdmZip(readFileSync(jar)).getEntries();
  if (entries.reduce((sum, { header }) => sum + header.size, 0) > MAX_UNPACKED_MB * 2 ** 20)
    throw new Error(`it unpacks to more than ${MAX_UNPACKED_MB} MB`);
  let release = 0;
  for (const entry of entries) {
    const bytes = entry.getData();
    // An older JDK passes over a module's descriptor and the classes for later releases.
    if (!entry.entryName.endsWith(".class") || /^META-INF\/|module-info\.class$/.test(entry.entryName)) continue;
    if (bytes.length < 10 || bytes.readUInt32BE(0) !== 0xcafebabe) throw new Error(`${entry.entryName} is damaged`);
    release = Math.max(release, bytes.readUInt16BE(6) - VERSION_OFFSET);
  }
  return release;
}

function filesOf({ files }: Libraries): Record<string, Uint8Array> {
  return Object.fromEntries(files.map((file) => [`${FOLDER}/${file.name}`, readFileSync(file.path)]));
}

/** Students who write tests need the folder too, and an editor reports a source folder that is missing. */
function testFolderOf(libraries: Libraries, tests: SourceFile[]): Record<string, string | Uint8Array> {
  if (!hasClass(libraries, TEST_CLASS)) return {};
  const usesGraded = tests.some(({ text }) => text.includes("com.gradescope.jh61b.grader"));
  if (!usesGraded || hasClass(libraries, GRADED_CLASS)) return tests.length > 0 ? {} : { "test/.gitkeep": "" };
  return { [`test/${GRADED_CLASS}.java`]: readFileSync(path.join(JAVA_FOLDER, "junit", `${GRADED_CLASS}.java`)) };
}

function hasClass({ files }: Libraries, name: string): boolean {
  return files.some((file) => new AdmZip(readFileSync(file.path)).getEntry(`${name}.class`) !== null);
}

function classpathOf(libraries: Libraries, data: string[]): string {
  const resources = RESOURCE_FOLDERS.filter((folder) => data.some((name) => name.startsWith(`${folder}/`)));
  // Eclipse refuses a source folder inside another, unless the outer one leaves it out.
  const inner = resources.map((folder) => `${folder.slice("src/".length)}/`).join("|");
  const entries = [
    ["src", "src", inner && ` excluding="${inner}"`],
    ...resources.map((folder) => ["src", folder]),
    ...(hasClass(libraries, TEST_CLASS) ? [["src", "test"]] : []),
    ["con", "org.eclipse.jdt.launching.JRE_CONTAINER"],
    ...libraries.files.map(({ name }) => ["lib", `${FOLDER}/${name}`]),
    ["output", "bin"],
  ].map(([kind, where, more = ""]) => `  <classpathentry kind="${kind}" path="${where}"${more}/>\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n<classpath>\n${entries.join("")}</classpath>\n`;
}

function projectOf(lab: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<projectDescription>
  <name>${lab}</name>
  <buildSpec><buildCommand><name>org.eclipse.jdt.core.javabuilder</name></buildCommand></buildSpec>
  <natures><nature>org.eclipse.jdt.core.javanature</nature></natures>
</projectDescription>
`;
}
