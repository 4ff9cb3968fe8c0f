import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import { MissingTool } from "../../model/errors.ts";
import { findOnPath } from "../../sandbox/paths.ts";
import { runTool } from "../../sandbox/tool.ts";

export interface Jdk {
  home: string;
  java: string;
  javac: string;
  /** The full version, such as "17.0.15". */
  version: string;
  /** The feature release, such as 17. */
  feature: number;
  /** The real paths of everything that the JDK reads while it runs. */
  readable: string[];
}

/** Under the C locale a JVM can't open a path with an accent in it. */
export const JVM_ENV = { LC_ALL: "C.UTF-8" };
export const DEBIAN_JARS = "/usr/share/java";

const OLDEST = 17;
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "brew install --cask temurin",
  win32: "winget install EclipseAdoptium.Temurin.21.JDK",
};

/** The JDK in `JAVA_HOME`, or else the one on the PATH. */
export async function findJdk(): Promise<Jdk> {
  const named = jdkAt(process.env.JAVA_HOME);
  if (named !== undefined && named.feature >= OLDEST) return named;
  const found = (await jdkOnPath()) ?? named;
  if (found !== undefined && found.feature >= OLDEST) return found;

  let problem = "none was found";
  if (found !== undefined) problem = `the one in ${found.home} is version ${found.version}`;
  else if (findOnPath("java") !== undefined) problem = "the Java that is installed has no compiler";
  const install = INSTALL[process.platform] ?? "sudo apt-get install default-jdk-headless";
  throw new MissingTool(`Not graded, because Java needs JDK ${OLDEST} or later and ${problem}. Install it: ${install}`);
}

async function jdkOnPath(): Promise<Jdk | undefined> {
  const javac = findOnPath("javac");
  if (javac === undefined) return undefined;
  const beside = jdkAt(path.join(realpathSync(javac), "..", ".."));
  if (beside !== undefined) return beside;
  // macOS, Windows and version managers put a launcher on the PATH, and only it knows where the JDK is.
  const { stderr } = await runTool(javac, ["-J-XshowSettings:properties", "-version"]);
  return jdkAt(/^\s*java\.home = (.*?)\s*$/m.exec(stderr)?.[1]);
}

function jdkAt(folder: string | undefined): Jdk | undefined {
  if (!folder || !existsSync(path.join(folder, "release"))) return undefined;
  const home = realpathSync(folder);
  const tool = (name: string): string => path.join(home, "bin", process.platform === "win32" ? `${name}.exe` : name);
  const version = /^JAVA_VERSION="(.+)"/m.exec(readFileSync(path.join(home, "release"), "utf8"))?.[1];
  if (version === undefined || !existsSync(tool("javac"))) return undefined;
  const feature = Number.parseInt(version, 10);
  return { home, java: tool("java"), javac: tool("javac"), version, feature, readable: [home, ...partsOutside(home)] };
}

/** Linux distributions link a JDK's settings into /etc, and conda keeps its C libraries two folders up. */
export function partsOutside(home: string): string[] {
  const linked = (file: string, up: string): string[] =>
    existsSync(path.join(home, file)) ? [path.join(realpathSync(path.join(home, file)), up)] : [];
  const parts = [
    ...linked("conf/security/java.security", "../.."),
    ...linked("lib/jvm.cfg", ""),
    ...linked("lib/tzdb.dat", ""),
  ];
  const above = path.dirname(home);
  if (existsSync(path.join(above, "..", "conda-meta"))) {
    const libraries = readdirSync(above).filter((name) => /^lib(z|stdc\+\+|gcc_s)\.so\.\d+$/.test(name));
    parts.push(...libraries.map((name) => path.join(above, name)));
  }
  return parts.filter((part) => ![home, ...parts].some((other) => part.startsWith(other + path.sep)));
}
