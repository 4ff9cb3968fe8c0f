import type { LanguageDescriptor } from "../descriptor.ts";
import { openJava } from "./index.ts";
import { jars } from "./libraries.ts";
import { linkJava } from "./links.ts";
import { namesOffered, usesFile } from "./names.ts";
import { javaProjects } from "./project.ts";
import { scanJava } from "./scan.ts";
import { KEYWORDS, tokensOf } from "./tokens.ts";

const TEST_IMPORT = /^[ \t]*import\s+(static\s+)?(org\.junit|junit|org\.testng)\./m;
const PUBLIC_TYPE = /^public (?:(?:abstract|final|sealed) )*(?:class|interface|enum|record) +([\w$]+)/m;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(\*\/|$)/g;

export const java: LanguageDescriptor = {
  id: "java",
  title: "Java",
  extension: ".java",
  untypedExtensions: [],
  runsWithTypeErrors: false,
  comments: { line: "//", anyStart: /\/[/*]/ },
  boilerplate: /^\s*(\/?\*|import\b|package\b)/,
  keywords: KEYWORDS,
  tokensOf,
  lintConfigName: "checkstyle.xml",
  emptyClass: (name) => `class ${name} {}\n`,
  isTest: (stem, text) => /\.(test|spec)$/i.test(stem) || TEST_IMPORT.test(text),
  isTooling: (stem) => /^(module|package)-info$/i.test(stem),
  requiredStem: (text) => PUBLIC_TYPE.exec(text.replace(COMMENT, ""))?.[1],
  packageFolders: (text) => scanJava(text).packageName.split(".").filter(Boolean),
  link: linkJava,
  namesOffered,
  usesFile,
  libraries: jars,
  projects: javaProjects,
  open: openJava,
};
