import pMap from "p-map";
import { judge } from "../checks/judge.ts";
import { languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Limits } from "../model/run.ts";
import { type SourceFile, showPlace } from "../model/source.ts";
import { type Mutant, withMutant } from "../mutation/mutants.ts";
import { type BuildRequest, buildSubmission } from "./build.ts";
import { type Cost, MutantCosts, WatchedMutant } from "./mutant-costs.ts";
import type { Toolchains } from "./toolchains.ts";

export type MutantResult =
  | { kind: "uncompiled" }
  /** `cost` is there only if it was asked for, and may be among the highest. */
  | { kind: "caught"; by: Check; cost?: Cost }
  /** `doubts` are the ids of checks that would send it to a person, which is no catch. */
  | { kind: "survived"; doubts: string[] };

export interface MutantTools {
  toolchains: Toolchains;
  reference: BuildRequest["reference"];
  /** Whether to find out which mutants cost a student most. */
  findsCosts?: boolean;
  progress?(label: string, total: number): { step(): void; end(): void };
}

const TIGHT = { seconds: 0.4, outputKb: 32 };

/** Grades each mutant by the behaviour checks that carry points, until one of them fails. */
export async function testMutants(
  mutants: Mutant[],
  variant: LanguageVariant,
  tools: MutantTools,
): Promise<Map<Mutant, MutantResult>> {
  const checks = variant.checks.filter(
    (check) => check.category === "behaviour" && check.needs.testFiles.length === 0 && (check.points > 0 || check.gate),
  );
  const progress = tools.progress?.(`${languageOf(variant.language).title} mutants`, mutants.length);
  try {
    // Many mutants loop for ever. Tight limits are safe only if the reference needs no more than half of them.
    const probe = await testMutant(
      variant.referenceFiles,
      { variant, checks, limits: tightened(variant.limits, 0.5) },
      tools,
    );
    const limits = probe.kind === "survived" ? tightened(variant.limits, 1) : variant.limits;

    const costs = tools.findsCosts ? new MutantCosts(variant.checks) : undefined;
    // What caught one mutant of a line is the likeliest to catch the next.
    const catchers = new Map<string, Check>();
    const tryMutant = async (mutant: Mutant): Promise<[Mutant, MutantResult]> => {
      const files = withMutant(variant.referenceFiles, mutant.file);
      const place = showPlace({ file: mutant.file.name, line: mutant.line });
      const likeliest = catchers.get(place);
      const ordered = likeliest === undefined ? checks : [...new Set([likeliest, ...checks])];
      const result = await testMutant(files, { variant, checks: ordered, limits, costs }, tools);
      if (result.kind === "caught") catchers.set(place, result.by);
      progress?.step();
      return [mutant, result];
    };
    return new Map(await pMap(mutants, tryMutant, { concurrency: tools.toolchains.jobs }));
  } finally {
    progress?.end();
  }
}

interface MutantTest {
  variant: LanguageVariant;
  checks: Check[];
  limits: Limits;
  costs?: MutantCosts;
}

async function testMutant(
  files: SourceFile[],
  { variant, checks, limits, costs }: MutantTest,
  tools: MutantTools,
): Promise<MutantResult> {
  const built = await buildSubmission(tools.toolchains, {
    variant: { ...variant, limits },
    files,
    reference: tools.reference,
  });
  try {
    if (built.errors.length > 0) return { kind: "uncompiled" };
    const mutant = new WatchedMutant(built);
    const doubts: string[] = [];
    for (const [index, check] of checks.entries()) {
      const { status } = await judge(check, mutant.viewFor(check), { untilLost: true });
      if (status === "review" || status === "error") doubts.push(check.id);
      else if (status !== "passed")
        return { kind: "caught", by: check, cost: await costs?.costOf(mutant, checks.slice(index)) };
    }
    return { kind: "survived", doubts: doubts.sort() };
  } finally {
    await built.close();
  }
}

function tightened(limits: Limits, share: number): Limits {
  const seconds = Math.min(limits.seconds, TIGHT.seconds) * share;
  return { ...limits, seconds, outputKb: Math.min(limits.outputKb, TIGHT.outputKb) * share };
}
