import { readFileSync, realpathSync } from "node:fs";
import path from "node:path";
import type { Limits } from "../../model/run.ts";
import { type Launch, NODE } from "../../sandbox/contain.ts";
import type { Isolation } from "../../sandbox/isolation.ts";
import { NODE_MAJOR, optimiseAfter } from "../../sandbox/node.ts";
import { PACKAGE_ROOT } from "../../sandbox/paths.ts";
import { findImage } from "./compiler-image.ts";
import { findPackage, withDependencies } from "./packages.ts";

const COMPILER_FLAGS = [
  "--max-old-space-size=1024",
  // Room for a whole build, whose types are then garbage before they are ever copied.
  ...["--min-semi-space-size=32", "--max-semi-space-size=32"],
  ...optimiseAfter(1_000_000),
];
// Writable memory that Node has reserved before it runs anything, with room for its young generation.
const BASELINE_MB = NODE_MAJOR <= 22 ? 128 : 656;

/** A second attempt does without the image, in case that was to blame. */
export async function launchCompiler(attempt: number): Promise<Launch> {
  const bundle = bundleOf("compiler");
  const packages = [["ts-morph", "@ts-morph/common"], ["@types/node"]].map((names) =>
    names.flatMap((name) => withDependencies(findPackage(name))),
  );
  const [compiler = [], types = []] = packages.map((all) => all.map(({ folder }) => folder));
  const inputs = [
    [bundle, bundleOf("image")].map((file) => readFileSync(file, "utf8")),
    packages.flat().map(({ version }) => version),
  ];
  const image = attempt === 1 ? await findImage(COMPILER_FLAGS, [bundleOf("image"), ...types], inputs) : undefined;
  // Large pages speed the reading of the image.
  if (image !== undefined)
    return {
      command: NODE,
      args: () => [...COMPILER_FLAGS, "--snapshot-blob", image],
      readable: [image, ...types],
      env: { GLIBC_TUNABLES: "glibc.malloc.hugetlb=1" },
    };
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
      ...optimiseAfter(4_000_000),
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
