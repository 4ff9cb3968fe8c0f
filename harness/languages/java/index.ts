import { HarnessError } from "../../model/faults.ts";
import type { Toolchain, ToolchainOptions } from "../toolchain.ts";

export function openJava(_options: ToolchainOptions): Toolchain {
  const refuse = (): never => {
    throw new HarnessError("Java can't be graded yet.");
  };
  return {
    versions: async () => ({}),
    build: refuse,
    driver: refuse,
    audit: refuse,
    sites: refuse,
    show: refuse,
    close: async () => {},
  };
}
