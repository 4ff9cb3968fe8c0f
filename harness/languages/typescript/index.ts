import { Sites } from "../../model/site.ts";
import { Service } from "../../sandbox/service.ts";
import { libraryFolderOf } from "../library-folder.ts";
import { LibraryWorkers } from "../library-workers.ts";
import { Build, Names, type Toolchain, type ToolchainOptions } from "../toolchain.ts";
import { changesOf } from "./changes.ts";
import type { CompilerRequest } from "./compiler/main.ts";
import { COMPILER_PACKAGES, launchCompiler, launchDriver } from "./launch.ts";
import { Linter } from "./lint.ts";
import { findPackage } from "./packages.ts";
import { showAction } from "./show.ts";

export function openTypeScript({ isolation, jobs }: ToolchainOptions): Toolchain {
  const workers: LibraryWorkers = new LibraryWorkers(
    // The converter is large, and most labs have no use for it.
    async (libraries) => libraryFolderOf(libraries, isolation, (await import("./libraries/convert.ts")).convert),
    (libraries) =>
      new Service({
        name: "the TypeScript compiler",
        async launch(attempt) {
          const [launch, folder] = await Promise.all([launchCompiler(attempt), workers.folderOf(libraries)]);
          return folder === undefined ? launch : { ...launch, readable: [...launch.readable, folder] };
        },
        isolation,
        // Compiling is about a third of the work, and each compiler has to warm up for itself.
        size: Math.ceil(jobs / 3),
      }),
  );
  const linter = new Linter({ isolation, jobs });
  return {
    versions: async () => versions(),
    packages: (lintConfigs) => [...COMPILER_PACKAGES.flat(), ...(lintConfigs.length > 0 ? ["@biomejs/biome"] : [])],
    async build(own, provided, support) {
      const { libraries, helpers = [], suites = [], labNames = [] } = support ?? {};
      const packages = await workers.folderOf(libraries);
      const request: CompilerRequest = { kind: "build", own, provided, helpers, suites, labNames, packages };
      return workers.compilerOf(libraries).ask(request, Build);
    },
    warmUp(file) {
      const request: CompilerRequest = {
        kind: "build",
        own: [file],
        provided: [],
        helpers: [],
        suites: [],
        labNames: [],
      };
      return workers.compilerOf().warmUp(request);
    },
    async driver(limits, libraries) {
      const folder = await workers.folderOf(libraries);
      const listed = libraries?.listed.map(({ name }) => name) ?? [];
      return launchDriver(limits, isolation, folder === undefined ? undefined : { folder, listed });
    },
    lint: (own, config) => linter.lint(own, config),
    async lookUp(names, libraries) {
      const request: CompilerRequest = { kind: "lookUp", names, packages: await workers.folderOf(libraries) };
      return workers.compilerOf(libraries).ask(request, Names);
    },
    sites: (file) => workers.compilerOf().ask({ kind: "sites", file } satisfies CompilerRequest, Sites),
    changesOf,
    show: showAction,
    close: () => workers.close(),
  };
}

function versions(): Record<string, string> {
  const found: Record<string, string> = { node: process.versions.node };
  const packages = { "ts-morph": "ts-morph", "@types/node": "@types/node", biome: "@biomejs/biome" };
  for (const [tool, name] of Object.entries(packages)) {
    try {
      found[tool] = findPackage(name).version;
    } catch {
      // A missing package is reported later, with how to install it, by whatever needs it.
    }
  }
  return found;
}
