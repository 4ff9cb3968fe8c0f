import path from "node:path";
import type { Edition, SetAside } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import { type Bench, type Claim, failed } from "./claim.ts";
import { fatesOf } from "./fates.ts";
import { isSetAside, type Mutant, mutantsOf } from "./mutants.ts";

/** Every mutant that compiles is caught, or set aside with a reason. */
export async function proveMutants(edition: Edition, bench: Bench): Promise<Claim[]> {
  const mutants = await mutantsOf(edition, bench.workshop.toolchains[edition.language]);
  const fates = [...(await fatesOf(mutants, edition, bench))];
  const uncaught = fates.flatMap(([mutant, fate]) => (fate.kind === "survived" ? { mutant, ...fate } : []));
  const survivors = uncaught.filter(({ mutant }) => !edition.setAside.some((entry) => isSetAside(mutant, entry)));
  const caught = fates.filter(([, { kind }]) => kind === "caught").length;
  const uncompiled = mutants.length - caught - uncaught.length;

  const summary = [
    `Of ${count(caught + uncaught.length, "mutant")}: ${caught} caught, ${survivors.length} survived,`,
    `${uncaught.length - survivors.length} set aside.`,
    ...(uncompiled > 0 ? [`Not counted: ${uncompiled} that didn't compile.`] : []),
  ].join(" ");
  const entries = edition.setAside.map((entry) => ({
    entry,
    excused: uncaught.filter(({ mutant }) => isSetAside(mutant, entry)).length,
  }));
  const reasons = entries.flatMap(({ entry, excused }) =>
    excused > 0 ? `${excused} set aside in ${entry.file}: ${entry.reason}` : [],
  );
  return [
    ...survivors.map(({ mutant, doubts }) => survivorClaim(mutant, doubts, edition)),
    ...entries.flatMap(({ entry, excused }) => (excused === 0 ? staleClaim(entry, mutants) : [])),

    { status: survivors.length > 0 ? "tally" : "passed", text: summary, details: reasons },
  ];
}

function survivorClaim({ file, line, before, after }: Mutant, doubts: string[], { referencePath }: Edition): Claim {
  const place = `${path.relative("", path.join(referencePath, file.name))}:${line}`;
  const details = doubts.length > 0 ? [`It only goes to review, on ${doubts.join(", ")}.`] : [];
  return { ...failed(`${place}: no check fails with this change.`, details), diff: { before, after } };
}

function staleClaim(entry: SetAside, mutants: Mutant[]): Claim {
  const title = `The setAside entry for "${entry.line}" in ${entry.file}`;
  return mutants.some((mutant) => isSetAside(mutant, entry))
    ? failed(`${title} is not needed: none of its mutants survives. Remove it.`)
    : failed(`${title} matches no mutant. Correct it, put it under the language that it is for, or remove it.`);
}
