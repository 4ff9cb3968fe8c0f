import pMap from "p-map";
import { judge } from "../../checks/index.ts";
import { kindOf } from "../../grading/score.ts";
import type { Check } from "../../model/check.ts";
import type { Edition } from "../../model/lab.ts";
import { LANGUAGE_TITLES } from "../../model/language.ts";
import type { Limits } from "../../model/run.ts";
import { type SourceFile, showPlace } from "../../model/source.ts";
import type { Bench } from "./claim.ts";
import type { Mutant } from "./mutants.ts";

export type Fate =
  | { kind: "uncompiled" }
  | { kind: "caught"; by: Check }
  /** `doubts` are the ids of checks that would send it to a person, which is no catch. */
  | { kind: "survived"; doubts: string[] };

const TIGHT = { seconds: 0.4, outputKb: 32 };

/** Grades each mutant by the behaviour checks that carry points, until one of them fails. */
export async function fatesOf(mutants: Mutant[], edition: Edition, bench: Bench): Promise<Map<Mutant, Fate>> {
  const checks = edition.checks.filter((check) => kindOf(check) === "behaviour" && (check.points > 0 || check.gate));
  const progress = bench.progress(`${LANGUAGE_TITLES[edition.language]} mutants`, mutants.length);
  try {
    // Many mutants loop for ever. Tight limits are safe only if the reference needs no more than half of them.
    const probe = await fateOf(edition.solution, { edition, checks, limits: tightened(edition.limits, 0.5) }, bench);
    const limits = probe.kind === "survived" ? tightened(edition.limits, 1) : edition.limits;

    // What caught one mutant of a line is the likeliest to catch the next.
    const catchers = new Map<string, Check>();
    const meet = async (mutant: Mutant): Promise<[Mutant, Fate]> => {
      const files = edition.solution.map((file) => (file.name === mutant.file.name ? mutant.file : file));
      const place = showPlace({ file: mutant.file.name, line: mutant.line });
      const likeliest = catchers.get(place);
      const ordered = likeliest === undefined ? checks : [...new Set([likeliest, ...checks])];
      const fate = await fateOf(files, { edition, checks: ordered, limits }, bench);
      if (fate.kind === "caught") catchers.set(place, fate.by);
      progress.step();
      return [mutant, fate];
    };
    return new Map(await pMap(mutants, meet, { concurrency: bench.jobs }));
  } finally {
    progress.end();
  }
}

interface Ordeal {
  edition: Edition;
  checks: Check[];
  limits: Limits;
}

async function fateOf(files: SourceFile[], { edition, checks, limits }: Ordeal, bench: Bench): Promise<Fate> {
  const work = await bench.workshop.open(
    { ...edition, limits },
    { files, missing: [] },
    bench.grader.answersOf(edition).run,
  );
  try {
    if (work.errors.length > 0) return { kind: "uncompiled" };
    const doubts: string[] = [];
    for (const check of checks) {
      const { status } = await judge(check, work);
      if (status === "review") doubts.push(check.id);
      else if (status !== "passed") return { kind: "caught", by: check };
    }
    return { kind: "survived", doubts: doubts.sort() };
  } finally {
    await work.close();
  }
}

function tightened(limits: Limits, share: number): Limits {
  const seconds = Math.min(limits.seconds, TIGHT.seconds) * share;
  return { ...limits, seconds, outputKb: Math.min(limits.outputKb, TIGHT.outputKb) * share };
}
