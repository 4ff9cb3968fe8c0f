import { createHash, randomUUID } from "node:crypto";
import { chmodSync, copyFileSync, existsSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { HarnessError } from "../../model/errors.ts";
import type { Libraries } from "../../model/support.ts";
import type { Launch } from "../../sandbox/child.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { isOpenToAll } from "../../sandbox/paths.ts";
import { makeSharedTemp, makeTemp, removeTemp } from "../../sandbox/temp.ts";
import { runTool } from "../../sandbox/tool.ts";
import { cachedFolder, isComplete, markComplete } from "../tool-cache.ts";
import { findJar, findJunitBridge, type Jar } from "./jar.ts";
import { DEBIAN_JARS, findJdk, type Jdk, JVM_ENV } from "./jdk.ts";

/** One of our Java programs. */
export interface Worker {
  main: string;
  /** The jars that it needs in addition to our own. */
  libraries?: string[];
  /** Flags that it needs for its warm-up alone. */
  warmUpFlags?: string[];
  /** Requests that make it load the classes that it usually needs. Without them it gets no archive. */
  warmUpRequests?: () => Promise<string[]>;
}

/** The JIT compiler waits longer, because a short-lived JVM never runs most of what it compiles again. */
export const SHORT_LIVED = "-XX:CompileThresholdScaling=4";

/** One job usually means one submission, and so a short-lived compiler and linter. */
export function flagsForJobs(jobs: number): string[] {
  return jobs === 1 ? [SHORT_LIVED] : [];
}

const JUNIT_JAR = "junit.jar";
const FLAGS = [
  // Short runs start sooner with the simple compiler and collector.
  "-XX:TieredStopAtLevel=1",
  "-XX:+UseSerialGC",
  "-XX:-UsePerfData",
  "-Xms32m",
  "-XX:ReservedCodeCacheSize=48m",
  "-Xlog:disable",
  // Loading an archive at a random address would mean rewriting all of it.
  "-XX:+UnlockDiagnosticVMOptions",
  "-XX:ArchiveRelocationMode=0",
  // These make programs behave the same on every machine.
  "-Dfile.encoding=UTF-8",
  "-Dline.separator=\n",
  "-Duser.language=en",
  "-Duser.country=US",
  "-Duser.timezone=UTC",
  "-Duser.name=student",
  "-Djava.awt.headless=true",
];

/** Starts our Java programs on the user's JDK. */
export class Jvm {
  readonly jdk: Jdk;
  readonly #jar: Jar;
  readonly #archives = new Map<string, Promise<string[]>>();
  readonly #junitJars = new Map<string, Promise<string>>();

  private constructor(jdk: Jdk, jar: Jar) {
    this.jdk = jdk;
    this.#jar = jar;
  }

  static async open({ guards }: Isolation): Promise<Jvm> {
    const jdk = await findJdk();
    const jar = await findJar(jdk);
    if (!guards.dropsRoot || guards.bwrap !== undefined || isOpenToAll(jar.path)) return new Jvm(jdk, jar);
    // The child drops root, so it needs a copy of the jar that any user can read.
    const copy = path.join(makeSharedTemp(), path.basename(jar.path));
    copyFileSync(jar.path, copy);
    return new Jvm(jdk, { path: copy, cached: false });
  }

  /** The libraries, with the jar through which a driver runs suites on the JUnit among them. */
  async withBridge(junit: Libraries): Promise<Libraries> {
    const bridge = await findJunitBridge(this.jdk, this.#jar, junit);
    const hash = createHash("sha256").update(junit.hash + path.basename(path.dirname(bridge.path)));
    const files = [...junit.files, { name: "labgrade-junit.jar", path: bridge.path }];
    return { listed: junit.listed, files, hash: hash.digest("hex").slice(0, 24) };
  }

  /** Finds or makes what `JunitJar.java` writes when given `flags`. Without a cache it would not repay its cost. */
  async junitJar({ hash }: Libraries, flags: string[]): Promise<string | undefined> {
    if (!this.#jar.cached) return undefined;
    const fill = async (draft: string): Promise<void> => {
      const jar = path.join(draft, JUNIT_JAR);
      const args = [...this.#args({ main: "labgrade.library.JunitJar" }, flags, draft), jar];
      const { exitCode, stderr } = await runTool(this.jdk.java, args, { env: JVM_ENV });
      if (exitCode !== 0) throw new HarnessError(`Not graded, because JUnit can't be read: ${stderr.slice(0, 500)}`);
      chmodSync(jar, 0o644);
    };
    const cache = path.join(this.#jar.path, "..", "..");
    const folder = this.#junitJars.get(hash) ?? cachedFolder(cache, `java-${hash}`, JUNIT_JAR, fill);
    this.#junitJars.set(hash, folder);
    return path.join(await folder, JUNIT_JAR);
  }

  async launch(worker: Worker, flags: string[]): Promise<Launch> {
    const key = JSON.stringify([worker.main, worker.libraries]);
    const archive = this.#archives.get(key) ?? this.#archive(worker);
    this.#archives.set(key, archive);
    const archives = await archive;
    const sharing = archives.map((file) => `-XX:SharedArchiveFile=${file}`);
    return {
      command: this.jdk.java,
      args: (scratch) => this.#args(worker, [...sharing, ...flags], scratch),
      readable: [
        ...this.jdk.readable,
        this.#jar.path,
        ...archives,
        ...new Set((worker.libraries ?? []).map(readablePathOf)),
      ],
      env: JVM_ENV,
    };
  }

  /**
   * Runs a worker on its warm-up requests and returns its responses. No student's code is involved, so it needs no
   * sandbox.
   */
  async warmUp(worker: Worker, flags: string[] = []): Promise<string[]> {
    const folder = makeTemp();
    const requests = path.join(folder, "requests.json");
    writeFileSync(requests, `${((await worker.warmUpRequests?.()) ?? []).join("\n")}\n`);
    const scratch = makeTemp();
    const all = [...(worker.warmUpFlags ?? []), ...flags];
    const { stdout } = await runTool(this.jdk.java, [...this.#args(worker, all, scratch), requests], {
      cwd: scratch,
      env: JVM_ENV,
    });
    for (const used of [folder, scratch]) removeTemp(used);
    return stdout.split("\n").filter((line) => line.startsWith("{"));
  }

  #args({ main, libraries = [] }: Worker, flags: string[], scratch: string): string[] {
    const folders = [`-Djava.io.tmpdir=${scratch}`, `-Duser.home=${scratch}`];
    return [...FLAGS, ...flags, ...folders, "-cp", [this.#jar.path, ...libraries].join(path.delimiter), main];
  }

  /** Finds or makes the worker's class-data archive, which shortens its start. Empty if the JDK can't make one. */
  async #archive(worker: Worker): Promise<string[]> {
    if (!this.#jar.cached || worker.warmUpRequests === undefined) return [];
    const libraries = (worker.libraries ?? []).map((jar) => [jar, statSync(jar).mtimeMs]);
    const key = createHash("sha256").update(JSON.stringify(libraries)).digest("hex").slice(0, 8);
    const archive = path.join(path.dirname(this.#jar.path), `${worker.main}-${key}.jsa`);
    if (!isComplete(archive)) {
      const draft = `${archive}.${randomUUID()}`;
      try {
        await this.#dump(worker, draft);
        // An empty file records the failure, so that the next command doesn't try again.
        if (!existsSync(draft)) writeFileSync(draft, "");
        chmodSync(draft, 0o644);
        renameSync(draft, archive);
        markComplete(archive);
      } catch {
        rmSync(draft, { force: true });
        return [];
      }
    }
    return statSync(archive).size > 0 ? [archive] : [];
  }

  /**
   * Makes one archive that also holds the JDK's usual classes, which loads faster than a second one on top of the
   * JDK's.
   */
  async #dump(worker: Worker, archive: string): Promise<void> {
    const folder = makeTemp();
    const list = path.join(folder, "classes.txt");
    await this.warmUp(worker, [`-XX:DumpLoadedClassList=${list}`]);
    // Only G1 also archives the JDK's initial heap objects. JDK 19 and later can load those with any collector.
    const dump = ["-Xshare:dump", "-XX:-UseSerialGC", "-XX:+UseG1GC"];
    const flags = [...dump, `-XX:ExtraSharedClassListFile=${list}`, `-XX:SharedArchiveFile=${archive}`];
    // A small heap makes the JVM compress its pointers, which must match how the archive is used.
    const { exitCode } = await runTool(this.jdk.java, this.#args(worker, [...flags, "-Xmx256m"], folder), {
      env: JVM_ENV,
    });
    if (exitCode !== 0) rmSync(archive, { force: true });
    removeTemp(folder);
  }
}

/** Debian's jars refer to one another through links in their folder, so the whole folder must be readable. */
function readablePathOf(jar: string): string {
  return path.dirname(jar) === DEBIAN_JARS ? DEBIAN_JARS : jar;
}
