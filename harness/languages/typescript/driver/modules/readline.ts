import type readline from "node:readline";
import type { World } from "../world.ts";
import { copyOf, real } from "./real.ts";

/** Node's own readline, watched so that we know when it is asking. */
export function createReadline(name: "readline" | "readline/promises", world: World): object {
  const createInterface = (first: unknown, output?: unknown): readline.Interface => {
    const options = (
      Reflect.has(Object(first), "input") ? first : { input: first, output }
    ) as readline.ReadLineOptions;
    // A terminal would echo what is typed, and redraw the line.
    const reader = real<typeof readline>(name).createInterface({ ...options, terminal: false });
    if (options.input === world.stdin.stream) world.stdin.track(reader);
    return reader;
  };
  const promises = name === "readline" ? { promises: world.loader.require("readline/promises") } : {};
  return copyOf(name, { createInterface, ...promises });
}
