import { realpathSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../model/run.ts";
import { type Launch, NODE } from "../../sandbox/contain.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { findPackage, foldersOf } from "./packages.ts";

const NODE_MAJOR = Number.parseInt(process.versions.node, 10);
const COMPILER_FLAGS = [
  "--max-old-space-size=1024",
  "--min-semi-space-size=8",
  // Node 20 optimises so eagerly that it spends more than a class's builds win back. Later versions lack the flag.
  ...(NODE_MAJOR === 20 ? ["--interrupt-budget=1000000"] : []),
];
// Writable memory that Node has reserved before it runs anything, with room for its young generation.
const BASELINE_MB = NODE_MAJOR <= 22 ? 128 : 656;

export function launchCompiler(): Launch {
  const bundle = bundleOf("compiler");
  const compiler = foldersOf(findPackage("@ts-morph/common"));
  const types = foldersOf(findPackage("@types/node"));
  // A package manager's links are not shown to the sandbox, so the packages are found by their real paths.
  const roots = compiler.map((folder) => folder.replace(/(?<=node_modules)[/\\](@[^/\\]+[/\\])?[^/\\]+$/, ""));
  return {
    command: NODE,
    args: () => [...COMPILER_FLAGS, bundle, ...types],
    readable: [...new Set([bundle, ...compiler, ...types])],
    env: { NODE_PATH: [...new Set(roots)].join(path.delimiter) },
  };
}

export function launchDriver({ memoryMb }: Limits, { level }: Isolation): Launch {
  const bundle = bundleOf("driver");
  return {
    command: NODE,
    args: (scratch) => [
      `--max-old-space-size=${memoryMb}`,
      // Closes the easy way from a function of ours, through its constructor, to the real `process`.
      "--disallow-code-generation-from-strings",
      "--no-warnings",
      ...(level === "full" ? [] : permissions(bundle, scratch)),
      bundle,
    ],
    readable: [bundle],
    // The heap's own limit should be met first, since it fails more clearly.
    dataMb: BASELINE_MB + 1.5 * memoryMb,
    env: { TZ: "UTC" },
  };
}

function permissions(bundle: string, scratch: string): string[] {
  return [
    process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
    `--allow-fs-read=${bundle}`,
    `--allow-fs-read=${scratch}`,
    `--allow-fs-write=${scratch}`,
  ];
}

function bundleOf(name: string): string {
  return path.join(realpathSync(PACKAGE_ROOT), "dist", `typescript-${name}.cjs`);
}
