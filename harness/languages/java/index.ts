import path from "node:path";
import type { LintConfig } from "../../model/check.ts";
import { MissingTool } from "../../model/errors.ts";
import { Sites } from "../../model/site.ts";
import type { Libraries } from "../../model/support.ts";
import { Service } from "../../sandbox/service.ts";
import { libraryFolderOf } from "../library-folder.ts";
import { LibraryWorkers } from "../library-workers.ts";
import { Build, Names, type Toolchain, type ToolchainOptions } from "../toolchain.ts";
import { changesOf } from "./changes.ts";
import { findCheckstyle, versionOf } from "./checkstyle.ts";
import { findJdk } from "./jdk.ts";
import { missingJunit, withJunit } from "./junit.ts";
import { Jvm } from "./jvm.ts";
import { assertRunnable } from "./libraries.ts";
import { Linter } from "./lint.ts";
import { showAction } from "./show.ts";
import { launchCompiler, launchDriver } from "./workers.ts";

const JUNIT4_IMPORT = /^[ \t]*import\s+(static\s+)?(junit\.framework\.|org\.junit\.(Test\b|\*))/m;
/** Mocks, and AssertJ's soft assertions and assumptions, write classes on first use. That alone can take 2 seconds. */
const WRITES_CLASSES = /\borg\.mockito\b|SoftAssertions|\borg\.assertj\.core\.api\.(BDD|With)?Assumptions\b/;
const SECONDS_TO_WRITE_CLASSES = 6;

export function openJava(options: ToolchainOptions): Toolchain {
  const { isolation, jobs } = options;
  let opening: Promise<Jvm> | undefined;
  const jvm = (): Promise<Jvm> => {
    opening ??= Jvm.open(isolation);
    return opening;
  };
  const jarsOf = async (libraries: Libraries | undefined): Promise<string[]> => {
    if (libraries !== undefined) assertRunnable(libraries, (await jvm()).jdk);
    const folder = (await workers.folderOf(libraries)) ?? "";
    return libraries?.files.map(({ name }) => path.join(folder, name)) ?? [];
  };
  const bridged = new Map<string, Promise<Libraries>>();
  const forSuites = (libraries: Libraries | undefined): Promise<Libraries> => {
    const junit = withJunit(libraries);
    const found =
      bridged.get(junit.hash) ??
      jvm().then((opened) => {
        assertRunnable(junit, opened.jdk);
        return opened.withBridge(junit);
      });
    bridged.set(junit.hash, found);
    return found;
  };
  const workers = new LibraryWorkers(
    (libraries) => libraryFolderOf(libraries, isolation),
    (libraries) =>
      new Service({
        name: "the Java compiler",
        launch: async () => launchCompiler(await jvm(), await jarsOf(libraries), jobs),
        isolation,
        // Compiling is about a third of the work, and each compiler has to warm up for itself.
        size: Math.ceil(jobs / 3),
      }),
  );
  const linter = new Linter(options, jvm);
  return {
    versions,
    packages: () => [],
    async build(own, provided, support) {
      const { libraries, ...sources } = support ?? {};
      const suites = support?.helpers.filter(({ name }) => support.suites.includes(name)) ?? [];
      if (suites.some(({ text }) => JUNIT4_IMPORT.test(text)) && !withJunit(libraries).runsJunit4)
        throw missingJunit("JUnit 4 and its engine, junit-vintage-engine");
      const used = suites.length > 0 ? await forSuites(libraries) : libraries;
      return workers.compilerOf(used).ask({ own, provided, ...sources }, Build);
    },
    warmUp: (file) => workers.compilerOf().warmUp({ own: [file], provided: [] }),
    changesOf,
    async driver(limits, libraries, hasSuites) {
      const used = hasSuites ? await forSuites(libraries) : libraries;
      // Making an archive runs JUnit outside the sandbox, which a spec's own jars never do.
      const junit = hasSuites && !withJunit(libraries).isPartlyOwn ? await forSuites(undefined) : undefined;
      return launchDriver(await jvm(), limits, isolation, await jarsOf(used), junit);
    },
    setUpSeconds: (helpers) => (helpers.some(({ text }) => WRITES_CLASSES.test(text)) ? SECONDS_TO_WRITE_CLASSES : 0),
    lint: (own, config) => linter.lint(own, config),
    lookUp: (names, libraries) => workers.compilerOf(libraries).ask({ lookUp: names }, Names),
    sites: async (file) => (await workers.compilerOf().ask({ sitesOf: file }, Sites)).sort((a, b) => a.start - b.start),
    show: showAction,
    close: async () => void (await Promise.all([workers.close(), linter.close()])),
  };
}

async function versions(
  configs: LintConfig[] = [],
  libraries?: Libraries,
  hasSuites = false,
): Promise<Record<string, string>> {
  const jars = new Set(configs.length === 0 ? [undefined] : configs.map(({ linter }) => linter?.path));
  const [java, ...linters] = await Promise.all([
    unlessMissing(async () => (await findJdk()).version),
    ...[...jars].map((jar) => unlessMissing(() => versionOf(jar ? { path: jar, jars: [jar] } : findCheckstyle()))),
  ]);
  const checkstyle = [...new Set(linters.filter(Boolean))].join(", ");
  const junit = hasSuites && (await unlessMissing(async () => withJunit(libraries).version));
  return { ...(java && { java }), ...(checkstyle && { checkstyle }), ...(junit && { junit }) };
}

async function unlessMissing(find: () => Promise<string | undefined>): Promise<string | undefined> {
  try {
    return await find();
  } catch (error) {
    if (error instanceof MissingTool) return undefined;
    throw error;
  }
}
