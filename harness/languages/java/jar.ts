import { createHash } from "node:crypto";
import {
  chmodSync,
  createWriteStream,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { HarnessError } from "../../model/faults.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { makeSharedTemp, makeTemp, removeTemp } from "../../sandbox/temp.ts";
import { runTool } from "../../sandbox/tool.ts";
import { markUsed, openCache, pruneCache } from "./cache.ts";
import { type Jdk, JVM_ENV } from "./jdk.ts";

export interface Jar {
  path: string;
  /** Whether it is in the cache, and so outlasts this command. */
  kept: boolean;
}

export const JAVA_FOLDER: string = path.join(PACKAGE_ROOT, "harness", "languages", "java");

/** Our own Java, compiled on first use by the JDK that will run it. */
export async function findJar(jdk: Jdk): Promise<Jar> {
  const root = path.join(JAVA_FOLDER, "labgrade");
  const sources = filesIn(root, ".java").map((name) => path.join(root, name));
  const hash = createHash("sha256")
    .update(jdk.home)
    .update(readFileSync(path.join(jdk.home, "release")));
  for (const source of sources) hash.update(readFileSync(source));

  const cache = openCache();
  const parent = cache ?? makeSharedTemp();
  const folder = path.join(parent, `java-${hash.digest("hex").slice(0, 24)}`);
  const jar = { path: path.join(folder, "labgrade.jar"), kept: cache !== undefined };
  if (existsSync(jar.path)) {
    markUsed(folder);
    return jar;
  }

  pruneCache(parent);
  const draft = mkdtempSync(path.join(parent, "java-draft-"));
  try {
    await compile(jdk, sources, path.join(draft, "labgrade.jar"));
    chmodSync(draft, 0o755);
    if (!existsSync(jar.path)) removeTemp(folder);
    renameSync(draft, folder);
  } catch (error) {
    // Another command may have finished the same work first.
    if (!existsSync(jar.path)) throw error;
  } finally {
    removeTemp(draft);
  }
  return jar;
}

async function compile(jdk: Jdk, sources: string[], jar: string): Promise<void> {
  const classes = makeTemp();
  // A list in a file, since Windows limits the length of a command.
  const list = path.join(classes, "sources.txt");
  writeFileSync(list, sources.map((source) => JSON.stringify(path.relative(JAVA_FOLDER, source))).join("\n"));
  const speed = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-XDstringConcat=inline"];
  const args = [...speed, "-proc:none", "-encoding", "UTF-8", "-cp", classes, "-d", classes, `@${list}`];
  const { exitCode, stderr } = await runTool(jdk.javac, args, { cwd: JAVA_FOLDER, env: JVM_ENV });
  if (exitCode !== 0) {
    throw new HarnessError(`Not graded, because ${jdk.javac} can't compile labgrade's driver: ${stderr.slice(0, 500)}`);
  }

  const zip = new (await import("yazl")).default.ZipFile();
  for (const name of filesIn(classes, ".class")) {
    zip.addBuffer(readFileSync(path.join(classes, name)), name.replaceAll(path.sep, "/"), { compress: false });
  }
  zip.end();
  await pipeline(zip.outputStream, createWriteStream(jar));
  chmodSync(jar, 0o644);
  removeTemp(classes);
}

function filesIn(folder: string, ending: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(ending))
    .sort();
}
