import { createHash } from "node:crypto";
import { chmodSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { cachedDataVersionTag } from "node:v8";
import { NODE } from "../../sandbox/contain.ts";
import { runTool } from "../../sandbox/tool.ts";
import { cachedFolder, openCache } from "../tool-cache.ts";

const IMAGE = "compiler.blob";
// It covers the processor, since one home folder may serve many machines. It is read before any flag is set.
const V8_TAG = cachedDataVersionTag();
const BUILD_FLAGS = [
  "--build-snapshot",
  // A snapshot can't hold ES modules, so packages must give their CommonJS.
  ...["--no-experimental-require-module"].filter((flag) => process.allowedNodeEnvironmentFlags.has(flag)),
];

/**
 * A compiler that has already loaded itself and its libraries, saved as one of Node's startup snapshots. It halves a
 * first build. `args` load the compiler, and `made` stands for all else that it is made of. Gives nothing where there
 * is no cache, or Node can't make one.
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
      // It has seen no student's code, and with nothing to read it should start and end well.
      const isUsable = (await node(...BUILD_FLAGS, ...args)).exitCode === 0 && (await node()).exitCode === 0;
      // An empty file saves the next command from trying again.
      if (!isUsable) writeFileSync(image, "");
      chmodSync(image, 0o644);
    });
    return [path.join(folder, IMAGE)].find((image) => statSync(image).size > 0);
  } catch {
    return undefined;
  }
}
