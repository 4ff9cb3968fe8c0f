import type { Edition } from "../../model/lab.ts";
import { LANGUAGE_TITLES } from "../../model/language.ts";
import { proveAgreement } from "./agreement.ts";
import { attempt, type Bench, type Claim } from "./claim.ts";
import { proveReference, proveStarter } from "./reference.ts";
import { proveSamples } from "./samples.ts";
import { findSlips } from "./slips.ts";
import { proveMutants } from "./survivors.ts";

export interface Section {
  title: string;
  claims: Claim[];
}

/** Proves a spec, and yields each section as soon as it is known. */
export async function* validate(bench: Bench): AsyncGenerator<Section> {
  const { editions } = bench.lab;
  const sound: Edition[] = [];
  for (const edition of editions) {
    const reference = await attempt(() => proveReference(edition, bench));
    const claims = [...findSlips(edition), ...reference];
    // A failing reference would make every mutant look caught.
    if (reference.every(({ status }) => status === "passed")) {
      sound.push(edition);
      claims.push(...(await attempt(() => proveStarter(edition, bench))));
      claims.push(...(await attempt(() => proveMutants(edition, bench))));
    }
    yield { title: LANGUAGE_TITLES[edition.language], claims };
  }
  const [first, ...others] = sound;
  for (const other of others) {
    if (first !== undefined)
      yield { title: "Between languages", claims: await attempt(() => proveAgreement(first, other, bench)) };
  }
  const samples = await proveSamples(bench);
  if (samples.length > 0) yield { title: "Samples", claims: samples };
}
