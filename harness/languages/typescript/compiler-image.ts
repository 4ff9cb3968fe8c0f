import { createHash } from "node:crypto";
import { chmodSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { NODE } from "../../sandbox/contain.ts";
import { runTool } from "../../sandbox/tool.ts";
import { cachedFolder, openCache } from "../tool-cache.ts";

const IMAGE = "compiler.blob";
// The tag includes the processor's features, since many machines may share a home folder. It also depends on V8's
// flags, so it is read before any is set.
const V8_TAG = cachedDataVersionTag();
const BUILD_FLAGS = [
  "--build-snapshot",
  // A snapshot can't hold ES modules, so packages must be loaded as CommonJS.
  ...["--no-experimental-require-module"].filter((flag) => process.allowedNodeEnvironmentFlags.has(flag)),
];

/**
 * Finds or makes the compiler image: a Node startup snapshot with the compiler already loaded, which shortens the
 * first build. `args` load the compiler, and `inputs` is whatever else the image depends on. Returns undefined if
 * there is no cache or Node can't make an image.
 */
export async function findImage(flags: string[], args: string[], inputs: unknown): Promise<string | undefined> {
  const cache = await openCache();
  if (cache === undefined) return undefined;
  const key = JSON.stringify([NODE, process.versions, V8_TAG, flags, args, inputs]);
  const name = `typescript-${createHash("sha256").update(key).digest("hex").slice(0, 24)}`;
  try {
    const folder = await cachedFolder(cache, name, IMAGE, async (draft) => {
      const image = path.join(draft, IMAGE);
      const node = (...rest: string[]): ReturnType<typeof runTool> =>
        runTool(NODE, [...flags, "--snapshot-blob", image, ...rest], { env: { NODE_OPTIONS: "" } });
      // No student's code is involved, so this needs no sandbox. With no input, a good image starts and exits with 0.
      const isUsable = (await node(...BUILD_FLAGS, ...args)).exitCode === 0 && (await node()).exitCode === 0;
      // An empty file records the failure, so that the next command doesn't try again.
      if (!isUsable) writeFileSync(image, "");
      chmodSync(image, 0o644);
    });
    return [path.join(folder, IMAGE)].find((image) => statSync(image).size > 0);
  } catch {
    return undefined;
  }
}
