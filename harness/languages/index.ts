import type { Language } from "../model/language.ts";
import { openJava } from "./java/index.ts";
import type { Toolchain, ToolchainOptions } from "./toolchain.ts";
import { openTypeScript } from "./typescript/index.ts";

export function openToolchains(options: ToolchainOptions): Record<Language, Toolchain> {
  return { typescript: openTypeScript(options), java: openJava(options) };
}
