import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import AdmZip from "adm-zip";
import { MissingTool } from "../../model/errors.ts";
import type { Libraries } from "../../model/support.ts";
import { DEBIAN_JARS } from "./jdk.ts";

/** A lab's libraries, with the jars that its suites need. */
export interface WithJunit extends Libraries {
  version: string;
  runsJunit4: boolean;
  /** Whether the lab's own jars have any class in `JUNIT_PACKAGES`. */
  isPartlyOwn: boolean;
}

/** A place that holds jars. It gives the paths of an artifact's jars by their versions. */
export type JarPlace = (group: string, artifact: string) => Map<string, string>;

/** The packages of JUnit, of what it depends on, and of our bridge to it. */
export const JUNIT_PACKAGES: string[] = [
  "labgrade.junit.",
  "org.junit.",
  "junit.",
  "org.opentest4j.",
  "org.apiguardian.",
  "org.hamcrest.",
  "com.univocity.",
];

const STANDALONE = "junit-platform-console-standalone";
/** A class from each part of the platform that a lab's own jars must have, or else another copy is used. */
const PLATFORM_CLASSES = [
  "org/junit/platform/launcher/Launcher",
  "org/junit/platform/engine/TestEngine",
  "org/junit/platform/commons/JUnitException",
  "org/junit/jupiter/api/Test",
  "org/junit/jupiter/engine/JupiterTestEngine",
  "org/junit/jupiter/params/ParameterizedTest",
  "org/opentest4j/AssertionFailedError",
];
const VINTAGE_CLASS = "org/junit/vintage/engine/VintageTestEngine";
const JUNIT4_CLASS = "org/junit/Test";
/** These go with any version of the platform. Each is added only if no other jar has its class. */
const COMPANIONS = [
  { group: "org.opentest4j", artifact: "opentest4j", type: "org/opentest4j/AssertionFailedError" },
  { group: "org.apiguardian", artifact: "apiguardian-api", type: "org/apiguardian/api/API" },
  { group: "junit", artifact: "junit", type: JUNIT4_CLASS },
  { group: "org.hamcrest", artifact: "hamcrest", type: "org/hamcrest/Matchers" },
  { group: "org.hamcrest", artifact: "hamcrest-core", type: "org/hamcrest/Matcher" },
];
const OLDEST = "5.9";
const FROM_MAVEN = `mvn dependency:get -Dartifact=org.junit.platform:${STANDALONE}:1.11.4`;

const known = new Map<string | undefined, WithJunit>();

/** Throws `MissingTool` if there is no JUnit among the libraries or on this machine. */
export function withJunit(libraries: Libraries | undefined): WithJunit {
  const places = [debianPlace(DEBIAN_JARS), mavenPlace(path.join(homedir(), ".m2", "repository"))];
  const found = known.get(libraries?.hash) ?? findJunit(libraries, places);
  known.set(libraries?.hash, found);
  return found;
}

export function findJunit(libraries: Libraries | undefined, places: JarPlace[]): WithJunit {
  const own = libraries?.files ?? [];
  const zips = own.map((file) => new AdmZip(readFileSync(file.path)));
  const isPartlyOwn = zips.some((zip) => zip.getEntries().some(({ entryName }) => isInJunit(entryName)));
  const has = (type: string): boolean => zips.some((zip) => zip.getEntry(`${type}.class`) !== null);
  const take = (jar: string): Libraries["files"][number] => {
    zips.push(new AdmZip(readFileSync(jar)));
    const name = path.basename(jar);
    return { name: own.some((file) => file.name === name) ? `found-${name}` : name, path: jar };
  };
  const platform = PLATFORM_CLASSES.every(has) ? [] : places.map(platformIn).find(Boolean);
  if (platform === undefined) throw missingJunit(`JUnit ${OLDEST} or later`);
  // The platform's parts must be of one version, so they come before any of them that the lab lists.
  const files = [...platform.map(take), ...own];
  for (const { group, artifact, type } of COMPANIONS) {
    const jar = has(type)
      ? undefined
      : places.map((place) => newestFirst(place(group, artifact))[0]?.[1]).find(Boolean);
    if (jar !== undefined) files.push(take(jar));
  }
  if (!PLATFORM_CLASSES.every(has)) throw missingJunit(`JUnit ${OLDEST} or later`);
  const hash = createHash("sha256").update(libraries?.hash ?? "");
  for (const file of files.filter((one) => !own.includes(one))) hash.update(file.name).update(readFileSync(file.path));
  return {
    listed: libraries?.listed ?? [],
    files,
    hash: hash.digest("hex").slice(0, 24),
    version: versionIn(files.map(({ name }) => name)),
    runsJunit4: [VINTAGE_CLASS, JUNIT4_CLASS, "org/hamcrest/Matcher"].every(has),
    isPartlyOwn,
  };
}

function isInJunit(entry: string): boolean {
  const name = entry.replace(/^META-INF\/versions\/\d+\//, "").replaceAll("/", ".");
  return JUNIT_PACKAGES.some((start) => name.startsWith(start));
}

export function missingJunit(what: string): MissingTool {
  const install = existsSync("/etc/debian_version") ? "sudo apt-get install junit4 junit5" : FROM_MAVEN;
  return new MissingTool(`Not graded, because the lab's suites need ${what}. Install it: ${install}`);
}

/** Debian keeps all jars in one folder, with a link that has the version in its name. */
export function debianPlace(folder: string): JarPlace {
  const names = namesIn(folder);
  return (_, artifact) => {
    // Its `junit` is JUnit 3, and its standalone jar only refers to the others.
    const start = `${artifact === "junit" ? "junit4" : artifact}-`;
    const jars = artifact === STANDALONE ? [] : names.filter((name) => name.startsWith(start) && name.endsWith(".jar"));
    return new Map(jars.map((name) => [name.slice(start.length, -".jar".length), path.join(folder, name)]));
  };
}

export function mavenPlace(repository: string): JarPlace {
  return (group, artifact) => {
    const folder = path.join(repository, ...group.split("."), artifact);
    const jars = namesIn(folder).map(
      (version) => [version, path.join(folder, version, `${artifact}-${version}.jar`)] as const,
    );
    return new Map(jars.filter(([, jar]) => existsSync(jar)));
  };
}

/** The jars of the newest version that is whole, preferring one that runs JUnit 4 too. */
function platformIn(place: JarPlace): string[] | undefined {
  const isRecent = ([version]: [string, string]): boolean => compareVersions(jupiterOf(version), OLDEST) >= 0;
  const [standalone] = newestFirst(place("org.junit.platform", STANDALONE)).filter(isRecent);
  if (standalone !== undefined) return [standalone[1]];
  const choices = newestFirst(place("org.junit.platform", "junit-platform-launcher"))
    .filter(isRecent)
    .flatMap(([version]) => {
      // Debian gives the platform's jars another last number than Jupiter's.
      const jarOf = (group: string, artifact: string, wanted: string): string | undefined => {
        const jars = place(`org.junit.${group}`, `junit-${group}-${artifact}`);
        return jars.get(wanted) ?? newestFirst(jars).find(([other]) => minorOf(other) === minorOf(wanted))?.[1];
      };
      const jars = [
        ...["launcher", "engine", "commons"].map((artifact) => jarOf("platform", artifact, version)),
        ...["api", "engine", "params"].map((artifact) => jarOf("jupiter", artifact, jupiterOf(version))),
      ];
      const vintage = jarOf("vintage", "engine", jupiterOf(version));
      // Debian takes this parser out of the jar for parameterised tests.
      const parser = newestFirst(place("com.univocity", "univocity-parsers"))[0]?.[1];
      return jars.includes(undefined)
        ? []
        : [{ vintage, jars: [...jars, vintage, parser].filter((jar) => jar !== undefined) }];
    });
  return (choices.find(({ vintage }) => vintage !== undefined) ?? choices[0])?.jars;
}

function versionIn(names: string[]): string {
  const version = names
    .map((name) => /junit-(?:jupiter-api|platform-console-standalone)-(\d.*)\.jar$/.exec(name)?.[1])
    .find(Boolean);
  return version === undefined ? "the lab's own" : jupiterOf(version);
}

/** Platform 1.x goes with Jupiter 5.x. From JUnit 6 on they have one number. */
function jupiterOf(version: string): string {
  return version.replace(/^1\./, "5.");
}

function minorOf(version: string): string {
  return version.split(".", 2).join(".");
}

/** Milestones and snapshots are left out. */
function newestFirst(jars: Map<string, string>): [version: string, jar: string][] {
  return [...jars].filter(([version]) => /^\d+(\.\d+)*$/.test(version)).sort(([a], [b]) => compareVersions(b, a));
}

function compareVersions(a: string, b: string): number {
  return a.localeCompare(b, "en", { numeric: true });
}

function namesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}
