import { MissingTool } from "../../model/errors.ts";
import { Sites } from "../../model/site.ts";
import { Service } from "../../sandbox/service.ts";
import { Build, Names, type Toolchain, type ToolchainOptions } from "../toolchain.ts";
import { findCheckstyle, versionOf } from "./checkstyle.ts";
import { findJdk } from "./jdk.ts";
import { Jvm } from "./jvm.ts";
import { Linter } from "./lint.ts";
import { showAction } from "./show.ts";
import { launchCompiler, launchDriver } from "./workers.ts";

export function openJava(options: ToolchainOptions): Toolchain {
  const { isolation, jobs } = options;
  let opening: Promise<Jvm> | undefined;
  const jvm = (): Promise<Jvm> => {
    opening ??= Jvm.open(isolation);
    return opening;
  };
  const launch = async (): ReturnType<typeof launchCompiler> => launchCompiler(await jvm());
  // Compiling is about a third of the work, and each compiler has to warm up for itself.
  const compiler = new Service({ name: "the Java compiler", launch, isolation, size: Math.ceil(jobs / 3) });
  const linter = new Linter(options, jvm);
  return {
    versions,
    build: (own, provided) => compiler.ask({ own, provided }, Build),
    driver: async (limits) => launchDriver(await jvm(), limits, isolation),
    lint: (own, config) => linter.lint(own, config),
    lookUp: (names) => compiler.ask({ lookUp: names }, Names),
    sites: async (file) => (await compiler.ask({ sitesOf: file }, Sites)).sort((a, b) => a.start - b.start),
    show: showAction,
    close: async () => void (await Promise.all([compiler.close(), linter.close()])),
  };
}

async function versions(): Promise<Record<string, string>> {
  const [java, checkstyle] = await Promise.all([
    unlessMissing(async () => (await findJdk()).version),
    unlessMissing(() => versionOf(findCheckstyle())),
  ]);
  return { ...(java && { java }), ...(checkstyle && { checkstyle }) };
}

async function unlessMissing(find: () => Promise<string | undefined>): Promise<string | undefined> {
  try {
    return await find();
  } catch (error) {
    if (error instanceof MissingTool) return undefined;
    throw error;
  }
}
