import { Sites } from "../../model/site.ts";
import { Service } from "../../sandbox/service.ts";
import { Build, Names, type Toolchain, type ToolchainOptions } from "../toolchain.ts";
import type { CompilerRequest } from "./compiler/main.ts";
import { launchCompiler, launchDriver } from "./launch.ts";
import { Linter } from "./lint.ts";
import { findPackage } from "./packages.ts";
import { showAction } from "./show.ts";

export function openTypeScript({ isolation, jobs }: ToolchainOptions): Toolchain {
  const compiler = new Service({
    name: "the TypeScript compiler",
    launch: launchCompiler,
    isolation,
    // Compiling is about a third of the work, and each compiler has to warm up for itself.
    size: Math.ceil(jobs / 3),
  });
  const linter = new Linter({ isolation, jobs });
  return {
    versions: async () => versions(),
    build: (own, provided) => compiler.ask({ kind: "build", own, provided } satisfies CompilerRequest, Build),
    driver: async (limits) => launchDriver(limits, isolation),
    lint: (own, config) => linter.lint(own, config),
    lookUp: (names) => compiler.ask({ kind: "lookUp", names } satisfies CompilerRequest, Names),
    sites: (file) => compiler.ask({ kind: "sites", file } satisfies CompilerRequest, Sites),
    show: showAction,
    close: () => compiler.close(),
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
