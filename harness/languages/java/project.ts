import { existsSync, readdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { XMLParser } from "fast-xml-parser";
import { baseNameOf, type SourceFile, stemOf } from "../../model/source.ts";
import type { ProjectFiles, ProjectFormat } from "../project-format.ts";
import { scanJava } from "./scan.ts";

interface Artifact {
  group: string;
  name: string;
  version?: string;
}

const HAS_TESTS =
  /@([\w.]+\.)?(Test|ParameterizedTest|RepeatedTest|TestFactory|Theory)\b|\bextends\s+\w*Test(Case|Base|s)?\b/;
const ONLY_INHERITED = /\b(?:abstract\s+(?:public\s+)?class|interface)\s+([\p{L}\d_$]+)/gu;
const GRADLE_DEPENDENCY =
  /^\s*\w*(?:mplementation|ompile|ompileOnly|api)\s*\(?\s*["']([\w.-]+):([\w.-]+)(?::([^"':@]+))?/gm;
/** labgrade brings these itself. */
const BUILT_IN = /^(junit|org\.junit|org\.hamcrest|org\.jetbrains|org\.opentest4j|com\.gradescope)|jh61b/;
const DEBIAN_JARS = "/usr/share/java";

/** Build files name only what a project uses itself, so these lists add what the common test libraries need in turn. */
const BY_IMPORT: Record<string, string[]> = {
  "org.assertj.": ["org.assertj:assertj-core", "net.bytebuddy:byte-buddy"],
  "org.mockito.": [
    "org.mockito:mockito-core",
    "net.bytebuddy:byte-buddy",
    "net.bytebuddy:byte-buddy-agent",
    "org.objenesis:objenesis",
  ],
};

export const javaProjects: ProjectFormat = {
  isSuite: ({ name, text }) =>
    HAS_TESTS.test(text) && ![...text.matchAll(ONLY_INHERITED)].some(([, type]) => type === stemOf(baseNameOf(name))),
  librariesOf(project, source) {
    const own = project.paths.filter(
      (file) => file.endsWith(".jar") && !/(^|\/)(gradle|\.mvn)\/|-(sources|javadoc)\.jar$/.test(file),
    );
    const jars = new Map([...eclipseJarsOf(project), ...own].map((file) => [path.basename(file), file]));
    const notes: string[] = [];
    const declared = [...mavenArtifactsOf(project), ...gradleArtifactsOf(project), ...importedArtifactsOf(source)];
    for (const artifact of declared) {
      const isFirst = declared.find(({ name }) => name === artifact.name) === artifact;
      const isThere = [...jars.keys()].some((jar) => jar.replace(/(-\d[\w.-]*)?\.jar$/, "") === artifact.name);
      if (!isFirst || isThere || BUILT_IN.test(artifact.group)) continue;
      const jar = findJar(artifact);
      if (jar !== undefined) jars.set(path.basename(jar), jar);
      notes.push(
        jar === undefined
          ? `No jar of ${artifact.name} is on this machine. Build the project once and import it again, or add the jar to "libraries".`
          : `${artifact.name} was taken from ${jar}. Add any jar that it needs to "libraries".`,
      );
    }
    return { names: [...jars.values()], notes };
  },
  placeOf: (name, labId) => `${labId}/${name}`,
};

function xmlOf({ paths, read }: ProjectFiles, file: string, list: string): Record<string, unknown> {
  const options = { ignoreAttributes: false, parseTagValue: false, isArray: (name: string) => name === list };
  return paths.includes(file) ? new XMLParser(options).parse(read(file)) : {};
}

function mavenArtifactsOf(files: ProjectFiles): Artifact[] {
  const { project } = xmlOf(files, "pom.xml", "dependency") as {
    project?: { properties?: Record<string, string>; dependencies?: { dependency?: Record<string, string>[] } };
  };
  return (project?.dependencies?.dependency ?? []).map(({ groupId = "", artifactId = "", version }) => ({
    group: groupId,
    name: artifactId,
    version: version?.replace(/\$\{(.*)\}/, (_, key: string) => project?.properties?.[key] ?? ""),
  }));
}

function gradleArtifactsOf({ paths, read }: ProjectFiles): Artifact[] {
  return paths
    .filter((file) => /(^|\/)build\.gradle(\.kts)?$/.test(file))
    .flatMap((file) => [...read(file).matchAll(GRADLE_DEPENDENCY)])
    .map(([, group = "", name = "", version]) => ({ group, name, version }));
}

function eclipseJarsOf(files: ProjectFiles): string[] {
  const { classpath } = xmlOf(files, ".classpath", "classpathentry") as {
    classpath?: { classpathentry?: Record<string, string>[] };
  };
  return (classpath?.classpathentry ?? [])
    .flatMap((entry) => (entry["@_kind"] === "lib" && entry["@_path"]) || [])
    .filter((file) => file.endsWith(".jar") && existsSync(path.resolve(files.folder, file)));
}

function importedArtifactsOf(source: SourceFile[]): Artifact[] {
  const imports = source.flatMap(({ text }) => scanJava(text).imports);
  return Object.entries(BY_IMPORT)
    .flatMap(([start, artifacts]) => (imports.some((name) => name.startsWith(start)) ? artifacts : []))
    .map((artifact) => artifact.split(":"))
    .map(([group = "", name = ""]) => ({ group, name }));
}

/** The version that was asked for, or else the newest in Maven's or Gradle's cache, or else Debian's. */
function findJar({ group, name, version }: Artifact): string | undefined {
  const cached = [
    path.join(os.homedir(), ".m2/repository", ...group.split("."), name),
    path.join(os.homedir(), ".gradle/caches/modules-2/files-2.1", group, name),
  ]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => path.join(folder, file)),
    )
    .filter((file) => file.endsWith(".jar") && !/-(sources|javadoc|tests)\.jar$/.test(file))
    .sort((a, b) => path.basename(b).localeCompare(path.basename(a), "en", { numeric: true }));
  const exact = cached.find((file) => path.basename(file) === `${name}-${version}.jar`);
  return exact ?? cached[0] ?? [path.join(DEBIAN_JARS, `${name}.jar`)].find((file) => existsSync(file));
}
