import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
import { MissingTool } from "../../model/errors.ts";
import { findOnPath } from "../../sandbox/paths.ts";
import { runTool } from "../../sandbox/tool.ts";
import { DEBIAN_JARS, findJdk } from "./jdk.ts";

export interface Checkstyle {
  /** The command or the jar that was found. */
  path: string;
  /** Its class path, with its own jar first. Empty if the class path can't be read from the command's script. */
  jars: string[];
}

const SETTING = "LABGRADE_CHECKSTYLE";
const MAX_SCRIPT_BYTES = 64 * 1024;
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  linux: "Install it: sudo apt-get install checkstyle",
  darwin: "Install it: brew install checkstyle",
};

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
  if (stated) return stated;
  const { stdout } =
    jar === undefined
      ? await runTool(checkstyle.path, ["--version"])
      : await runTool((await findJdk()).java, ["-jar", jar, "--version"]);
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
