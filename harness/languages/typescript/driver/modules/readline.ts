import type readline from "node:readline";
import type { RunContext } from "../run-context.ts";
import { copyOf, loadBuiltin } from "./builtin.ts";

/** Node's own readline, with each interface tracked so that the driver knows when it is asking a question. */
export function createReadline(name: "readline" | "readline/promises", context: RunContext): object {
  const createInterface = (first: unknown, output?: unknown): readline.Interface => {
    const options = (
      Reflect.has(Object(first), "input") ? first : { input: first, output }
    ) as readline.ReadLineOptions;
    // A terminal would echo what is typed, and redraw the line.
    const reader = loadBuiltin<typeof readline>(name).createInterface({ ...options, terminal: false });
    if (options.input === context.stdin.stream) context.stdin.track(reader);
    return reader;
  };
  const promises = name === "readline" ? { promises: context.loader.require("readline/promises") } : {};
  return copyOf(name, { createInterface, ...promises });
}
