import type { LanguageDescriptor } from "../descriptor.ts";
import { openTypeScript } from "./index.ts";
import { npmPackages } from "./libraries/index.ts";
import { linkTypeScript } from "./links.ts";
import { namesOffered, usesFile } from "./names.ts";
import { npmProjects } from "./project.ts";
import { KEYWORDS, tokensOf } from "./tokens.ts";

const TEST_IMPORT = /^(import\b.*|\}) from ["'](vitest|node:test|@jest\/globals)["']/m;

export const typescript: LanguageDescriptor = {
  id: "typescript",
  title: "TypeScript",
  extension: ".ts",
  untypedExtensions: [".js", ".mjs", ".cjs"],
  runsWithTypeErrors: true,
  comments: { line: "//", anyStart: /\/[/*]/ },
  boilerplate: /^\s*(\/?\*|import\b)/,
  keywords: KEYWORDS,
  tokensOf,
  lintConfigName: "biome.jsonc",
  emptyClass: (name) => `class ${name} {}\n`,
  isTest: (stem, text) => /\.(test|spec)$/i.test(stem) || TEST_IMPORT.test(text),
  isTooling: (stem) => /\.(d|config|workspace)$/i.test(stem),
  link: linkTypeScript,
  namesOffered,
  usesFile,
  libraries: npmPackages,
  projects: npmProjects,
  open: openTypeScript,
};
