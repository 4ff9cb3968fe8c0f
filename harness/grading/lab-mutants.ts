import pMap from "p-map";
import type { BuiltMutant } from "../checks/built-submission.ts";
import { solutionOf } from "../languages/test-files.ts";
import type { Build } from "../languages/toolchain.ts";
import type { CaughtMutant, LanguageVariant } from "../model/lab.ts";
import type { Outline } from "../model/outline.ts";
import type { SourceFile } from "../model/source.ts";
import { type Mutant, mutantsOf, withMutant } from "../mutation/mutants.ts";
import { supportOf } from "./support.ts";
import { type MutantResult, type MutantTools, testMutants } from "./test-mutants.ts";

/** Keeps the caught mutants between commands. */
export type Remember = (find: () => Promise<CaughtMutant[]>) => Promise<CaughtMutant[]>;

/** The mutants of one variant's reference, which are tested and built once for a whole class. */
export class LabMutants {
  readonly #variant: LanguageVariant;
  readonly #tools: MutantTools;
  readonly #remember: Remember;
  #results: Promise<Map<Mutant, MutantResult>> | undefined;
  #built: Promise<BuiltMutant[] | undefined> | undefined;

  constructor(variant: LanguageVariant, tools: MutantTools, remember: Remember) {
    this.#variant = variant;
    this.#tools = tools;
    this.#remember = remember;
  }

  /** What the spec's checks make of each mutant. */
  results(progress?: MutantTools["progress"]): Promise<Map<Mutant, MutantResult>> {
    const variant = this.#variant;
    this.#results ??= mutantsOf(variant, this.#tools.toolchains.of(variant.language)).then((mutants) =>
      testMutants(mutants, variant, { ...this.#tools, progress }),
    );
    return this.#results;
  }

  /** Those that the spec's checks catch, which are the real faults. A handout knows of none. */
  async caught(): Promise<CaughtMutant[] | undefined> {
    if (this.#variant.frozen !== undefined) return this.#variant.frozen.mutants;
    return this.#remember(async () => {
      const { outline } = await this.#build(solutionOf(this.#variant));
      return [...(await this.results())].flatMap(([mutant, { kind }]) =>
        kind === "caught" ? { name: mutant.file.name, text: mutant.file.text, method: methodOf(mutant, outline) } : [],
      );
    });
  }

  readonly built = (): Promise<BuiltMutant[] | undefined> => {
    this.#built ??= this.#buildAll();
    return this.#built;
  };

  async #buildAll(): Promise<BuiltMutant[] | undefined> {
    const caught = await this.caught();
    if (caught === undefined) return undefined;
    const { toolchains } = this.#tools;
    const toolchain = toolchains.of(this.#variant.language);
    const solution = solutionOf(this.#variant);
    const base = await this.#build(solution);
    const buildOne = async (mutant: CaughtMutant): Promise<BuiltMutant> => {
      const build = await this.#build(withMutant(solution, mutant));
      return { method: mutant.method, changes: toolchain.changesOf(base, build) };
    };
    return pMap(caught, buildOne, { concurrency: toolchains.jobs });
  }

  #build(files: SourceFile[]): Promise<Build> {
    const variant = this.#variant;
    return this.#tools.toolchains.of(variant.language).build(files, variant.provided, supportOf(variant, []));
  }
}

function methodOf({ file, line }: Mutant, { routines }: Outline): string {
  const around = routines.findLast(
    (one) => one.file === file.name && one.kind !== "body" && one.line <= line && line <= one.endLine,
  );
  if (around === undefined) return `the declarations of ${file.name}`;
  if (around.kind === "constructor") return `the constructor of ${around.owner}`;
  return around.owner === undefined ? around.name : `${around.owner}.${around.name}`;
}
