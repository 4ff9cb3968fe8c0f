import { createHash } from "node:crypto";
import { chmodSync, createWriteStream, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import { HarnessError } from "../../model/errors.ts";
import type { Libraries } from "../../model/support.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { makeSharedTemp, makeTemp, removeTemp } from "../../sandbox/temp.ts";
import { runTool } from "../../sandbox/tool.ts";
import { cachedFolder, openCache } from "../tool-cache.ts";
import { type Jdk, JVM_ENV } from "./jdk.ts";

export interface Jar {
  path: string;
  /** Whether it is in the cache, and so outlasts this command. */
  cached: boolean;
}

const JAR = "labgrade.jar";
const SERVICES = "META-INF/services";

export const JAVA_FOLDER: string = path.join(PACKAGE_ROOT, "harness", "languages", "java");

/** Finds the jar of labgrade's own Java code, which is compiled on first use by the JDK that will run it. */
export async function findJar(jdk: Jdk): Promise<Jar> {
  return jarOf(jdk, { folder: "labgrade", classPath: [], key: "" });
}

/** Finds the jar of the code that joins our own jar to a JUnit, which may not be there when our own is compiled. */
export async function findJunitBridge(jdk: Jdk, own: Jar, junit: Libraries): Promise<Jar> {
  const classPath = [own.path, ...junit.files.map((file) => file.path)];
  return jarOf(jdk, { folder: "junit", classPath, key: (own.cached ? own.path : "") + junit.hash });
}

interface JarSource {
  /** It is in `JAVA_FOLDER`. Its services go in the jar too. */
  folder: string;
  classPath: string[];
  /** It differs whenever what is on the class path does. */
  key: string;
}

async function jarOf(jdk: Jdk, { folder: sourceFolder, classPath, key }: JarSource): Promise<Jar> {
  const root = path.join(JAVA_FOLDER, sourceFolder);
  const sources = filesIn(root, ".java").map((name) => path.join(root, name));
  const hash = createHash("sha256")
    .update(jdk.home + key)
    .update(readFileSync(path.join(jdk.home, "release")));
  for (const source of sources) hash.update(readFileSync(source));

  const cache = await openCache();
  const name = `java-${hash.digest("hex").slice(0, 24)}`;
  const fill = (draft: string): Promise<void> => compile(jdk, root, classPath, path.join(draft, JAR));
  const folder = await cachedFolder(cache ?? makeSharedTemp(), name, JAR, fill);
  return { path: path.join(folder, JAR), cached: cache !== undefined };
}

async function compile(jdk: Jdk, root: string, classPath: string[], jar: string): Promise<void> {
  const sources = filesIn(root, ".java").map((name) => path.join(root, name));
  const classes = makeTemp();
  // The sources are listed in a file, because Windows limits the length of a command.
  const list = path.join(classes, "sources.txt");
  writeFileSync(list, sources.map((source) => JSON.stringify(path.relative(JAVA_FOLDER, source))).join("\n"));
  const speed = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-XDstringConcat=inline"];
  const args = [
    ...speed,
    "-proc:none",
    "-encoding",
    "UTF-8",
    "-cp",
    [classes, ...classPath].join(path.delimiter),
    "-d",
    classes,
    `@${list}`,
  ];
  const { exitCode, stderr } = await runTool(jdk.javac, args, { cwd: JAVA_FOLDER, env: JVM_ENV });
  if (exitCode !== 0) {
    throw new HarnessError(`Not graded, because ${jdk.javac} can't compile labgrade's driver: ${stderr.slice(0, 500)}`);
  }

  const zip = new (await import("yazl")).default.ZipFile();
  for (const name of filesIn(classes, ".class")) {
    zip.addBuffer(readFileSync(path.join(classes, name)), name.replaceAll(path.sep, "/"), { compress: false });
  }
  const services = path.join(root, SERVICES);
  for (const name of existsSync(services) ? readdirSync(services) : [])
    zip.addFile(path.join(services, name), `${SERVICES}/${name}`);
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
