import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../model/run.ts";
import { type Launch, NODE } from "../../sandbox/contain.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { NODE_MAJOR, optimiseAfter } from "../../sandbox/node.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { findImage } from "./compiler-image.ts";
import { findPackage, withDependencies } from "./packages.ts";

/** The compiler itself, and the types that it checks against. */
export const COMPILER_PACKAGES: string[][] = [["ts-morph", "@ts-morph/common"], ["@types/node"]];

const COMPILER_FLAGS = [
  "--max-old-space-size=1024",
  // Walking a tree recurses once for each `+` in a chain. The main thread's stack is 8 MB.
  "--stack-size=6000",
  ...optimiseAfter(1_000_000),
];
// Node reserves this much writable memory, its young generation included, before it runs any code.
const BASELINE_MB = NODE_MAJOR <= 22 ? 128 : 656;

/** The second attempt doesn't use the compiler image, in case a damaged image made the first one fail. */
export async function launchCompiler(attempt: number): Promise<Launch> {
  const bundle = bundleOf("compiler");
  const packages = COMPILER_PACKAGES.map((names) => names.flatMap((name) => withDependencies(findPackage(name))));
  const [compiler = [], types = []] = packages.map((all) => all.map(({ folder }) => folder));
  const inputs = [
    [bundle, bundleOf("image")].map((file) => readFileSync(file, "utf8")),
    packages.flat().map(({ version }) => version),
  ];
  const image = attempt === 1 ? await findImage(COMPILER_FLAGS, [bundleOf("image"), ...types], inputs) : undefined;
  if (image !== undefined)
    return {
      command: NODE,
      args: () => [...COMPILER_FLAGS, "--snapshot-blob", image],
      readable: [image, ...types],
    };
  // The sandbox can't see a package manager's symbolic links, so packages are found by their real paths.
  const roots = compiler.map((folder) => folder.replace(/(?<=node_modules)[/\\](@[^/\\]+[/\\])?[^/\\]+$/, ""));
  return {
    command: NODE,
    args: () => [...COMPILER_FLAGS, bundle, ...types],
    readable: [...new Set([bundle, ...compiler, ...types])],
    env: { NODE_PATH: [...new Set(roots)].join(path.delimiter) },
  };
}

export function launchDriver(
  { memoryMb }: Limits,
  { level }: Isolation,
  packages?: { folder: string; listed: string[] },
): Launch {
  const bundle = bundleOf("driver");
  const bundles = [bundle, bundleOf("framework")];
  return {
    command: NODE,
    args: (scratch, data) => [
      `--max-old-space-size=${memoryMb}`,
      // Otherwise code could reach the real `process` through the constructor of one of our functions.
      "--disallow-code-generation-from-strings",
      "--no-warnings",
      // Otherwise a new buffer could hold what an earlier run left in memory.
      "--zero-fill-buffers",
      ...optimiseAfter(4_000_000),
      ...(level === "full" ? [] : permissions(bundles, scratch)),
      ...(level === "full" || data === undefined ? [] : [`--allow-fs-read=${data}`]),
      ...(level === "full" || packages === undefined ? [] : [`--allow-fs-read=${packages.folder}`]),
      bundle,
      ...(packages === undefined ? [] : [packages.folder, ...packages.listed]),
    ],
    readable: packages === undefined ? bundles : [...bundles, packages.folder],
    // This is set above the heap's limit, because reaching that one gives a clearer error.
    dataMb: BASELINE_MB + 1.5 * memoryMb,
    // With one thread, operations on files end in the order that they began.
    env: { TZ: "UTC", UV_THREADPOOL_SIZE: "1" },
  };
}

function permissions(bundles: string[], scratch: string): string[] {
  return [
    process.allowedNodeEnvironmentFlags.has("--permission") ? "--permission" : "--experimental-permission",
    ...bundles.map((bundle) => `--allow-fs-read=${bundle}`),
    `--allow-fs-read=${scratch}`,
    `--allow-fs-write=${scratch}`,
  ];
}

function bundleOf(name: string): string {
  return path.join(realpathSync(PACKAGE_ROOT), "dist", `typescript-${name}.cjs`);
}
