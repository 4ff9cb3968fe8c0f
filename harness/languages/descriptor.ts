import type { Language, SourceFile } from "../model/source.ts";
import type { LibraryFormat } from "./library-format.ts";
import type { ProjectFormat } from "./project-format.ts";
import type { Toolchain, ToolchainOptions } from "./toolchain.ts";
import type { Links } from "./uses.ts";

export interface Token {
  text: string;
  /** Where it starts in its file. */
  offset: number;
}

/** All that the other layers know of a language. */
export interface LanguageDescriptor {
  /** Its name in specs, flags and results, and the name of its folder in a reference and in `templates/handout`. */
  id: Language;
  /** Its name for people. */
  title: string;
  extension: string;
  /** The extensions of source that is run too, but has no types to check. */
  untypedExtensions: string[];
  /** Whether code with a type error still runs, so that the error may be behind a wrong result. */
  runsWithTypeErrors: boolean;
  /** What starts a line comment, and a pattern for the start of any comment. Solution markers are comments. */
  comments: { line: string; anyStart: RegExp };
  /** Matches a line that says nothing about a solution, such as an import or part of a doc comment. */
  boilerplate: RegExp;
  /** The words that a student can't give another name. */
  keywords: Set<string>;
  /** The words, literals and signs of a file, without its comments. The file need not compile. */
  tokensOf(text: string): Token[];
  /** The name under which editors look for the linter's configuration. */
  lintConfigName: string;
  /** A source file that declares a class of this name and nothing else, to try the tools on. */
  emptyClass(name: string): string;
  /** Whether a file is a test, by its name without an extension and by its text. */
  isTest(stem: string, text: string): boolean;
  /** Whether a file of this name is for build tools, and holds none of the program. */
  isTooling(stem: string): boolean;
  /** The name that a file with this text must have, where the language ties the two. */
  requiredStem?(text: string): string | undefined;
  /** The folders under `src` in which editors and compilers expect a file with this text. */
  packageFolders?(text: string): string[] | undefined;
  /** Reads how files use each other. `spare` ones, such as tests, count only where code points right to them. */
  link(files: SourceFile[], spare: SourceFile[]): Links;
  /** The names by which a step can reach the code in a file with this text. */
  namesOffered(text: string): string[];
  /** Whether code with this text refers to the file. */
  usesFile(text: string, file: SourceFile): boolean;
  libraries: LibraryFormat;
  projects: ProjectFormat;
  open(options: ToolchainOptions): Toolchain;
}
