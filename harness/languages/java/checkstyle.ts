import { chmodSync, copyFileSync, existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import type { BinaryFile } from "../../model/check.ts";
import { MissingTool } from "../../model/errors.ts";
import { findOnPath } from "../../sandbox/paths.ts";
import { makeSharedTemp } from "../../sandbox/temp.ts";
import { runTool } from "../../sandbox/tool.ts";
import { DEBIAN_JARS, findJdk, partsOutside } from "./jdk.ts";

export interface Checkstyle {
  /** The command or the jar that was found. */
  path: string;
  /** Its class path, with its own jar first. Empty if the class path can't be read from the command's script. */
  jars: string[];
  /** The command's own Java, and what that reads. Without it, the JDK runs the jars. */
  runtime?: { java: string; readable: string[] };
}

const SETTING = "LABGRADE_CHECKSTYLE";
const MAX_SCRIPT_BYTES = 64 * 1024;
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  linux: "Install it: sudo apt-get install checkstyle",
  darwin: "Install it: brew install checkstyle",
};

const copies = new Map<string, string>();

/** The spec's own jar. The sandbox gets a copy, since the original may be private or lie beside the solution. */
export function pinnedCheckstyle({ path: original, hash }: BinaryFile): Checkstyle {
  const copy = copies.get(hash) ?? path.join(makeSharedTemp(), "checkstyle.jar");
  if (!copies.has(hash)) {
    copyFileSync(original, copy);
    chmodSync(copy, 0o444);
    copies.set(hash, copy);
  }
  return { path: original, jars: [copy] };
}

/** Has a command's Java print its settings, so that the same jars can run in the sandbox. No student's file is given. */
export async function askCommand(command: string): Promise<Checkstyle> {
  const env = { JDK_JAVA_OPTIONS: `${process.env.JDK_JAVA_OPTIONS ?? ""} -XshowSettings:properties` };
  const { stderr } = await runTool(command, ["--version"], { env });
  const valuesOf = (name: string): string[] =>
    new RegExp(`^ {4}java\\.${name} = (.*(\\r?\\n {8}.*)*)`, "m").exec(stderr)?.[1]?.split(/\r?\n {8}/) ?? [];
  const [home] = existing(valuesOf("home"));
  const jars = existing(valuesOf("class.path"));
  if (home === undefined || jars.length === 0) {
    const advice = `Name Checkstyle's -all.jar in ${SETTING}.`;
    throw new MissingTool(`Not graded, because labgrade can't find the jars that ${command} runs. ${advice}`);
  }
  const java = path.join(home, "bin", process.platform === "win32" ? "java.exe" : "java");
  // An older Java could not load our own classes.
  const isNewer = Number(valuesOf("specification.version")[0]) > (await findJdk()).feature;
  return { path: command, jars, ...(isNewer && { runtime: { java, readable: [home, ...partsOutside(home)] } }) };
}

export function findCheckstyle(): Checkstyle {
  const setting = process.env[SETTING];
  const isFile = setting && statSync(setting, { throwIfNoEntry: false })?.isFile();
  const found = isFile ? path.resolve(setting) : findOnPath(setting || "checkstyle");
  if (found !== undefined) return { path: found, jars: found.endsWith(".jar") ? [realpathSync(found)] : jarsOf(found) };
  if (setting) throw new MissingTool(`Not graded, because ${SETTING} is "${setting}", which is no command or jar.`);
  const install = INSTALL[process.platform] ?? `Download its -all.jar from checkstyle.org, and name it in ${SETTING}.`;
  throw new MissingTool(`Not graded, because the style audit needs Checkstyle and none was found. ${install}`);
}

/** Reads the version from the jar's manifest if it can, because starting Checkstyle takes a second. */
export async function versionOf(checkstyle: Checkstyle): Promise<string | undefined> {
  const [jar] = checkstyle.jars;
  const stated = jar && /^Implementation-Version: (\S+)/m.exec(await manifestOf(jar))?.[1];
  // A jar may come from a spec, and so is never run outside the sandbox.
  if (stated || checkstyle.path.endsWith(".jar")) return stated;
  const { stdout } = await runTool(checkstyle.path, ["--version"]);
  return /\d+\.\d+\S*/.exec(stdout)?.[0];
}

/** Reads the class path out of the scripts that Debian, conda-forge and Homebrew install. */
function jarsOf(command: string): string[] {
  const real = realpathSync(command);
  const script = statSync(real).size < MAX_SCRIPT_BYTES ? readFileSync(real, "utf8") : "";
  const debian = /^find_jars (.*\bcheckstyle\b.*)$/m.exec(script)?.[1]?.trim().split(/\s+/);
  const named = /-jar\s+"?([^"\s]*checkstyle[^"\s/]*\.jar)/.exec(script)?.[1];
  // Debian's script doesn't list antlr, which only the jar's manifest names.
  const candidates = debian?.concat("antlr").map((name) => path.join(DEBIAN_JARS, `${name}.jar`)) ?? [
    named?.replace(/^(\$\{?CONDA_PREFIX\}?|%CONDA_PREFIX%)/, () => path.join(real, "..", "..")) ?? "",
  ];
  return existing(candidates);
}

/** The real paths of those that exist, with Checkstyle's own jar first. */
function existing(candidates: string[]): string[] {
  const jars = candidates.filter((jar) => path.isAbsolute(jar) && existsSync(jar)).map((jar) => realpathSync(jar));
  const isMain = (jar: string): number => Number(path.basename(jar).includes("checkstyle"));
  return jars.sort((one, other) => isMain(other) - isMain(one));
}

async function manifestOf(jar: string): Promise<string> {
  const { default: yauzl } = await import("yauzl");
  return new Promise((resolve) => {
    yauzl.open(jar, { lazyEntries: true }, (error, zip) => {
      if (error) return resolve("");
      const finish = (text: string): void => {
        zip.close();
        resolve(text);
      };
      zip.on("error", () => finish("")).on("end", () => finish(""));
      zip.on("entry", (entry) => {
        if (entry.fileName !== "META-INF/MANIFEST.MF") return zip.readEntry();
        zip.openReadStream(entry, async (failure, stream) => finish(failure ? "" : (await stream.toArray()).join("")));
      });
      zip.readEntry();
    });
  });
}
