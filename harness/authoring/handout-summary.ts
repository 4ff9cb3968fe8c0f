import { languageOf } from "../languages/index.ts";
import { starterOf } from "../languages/starter.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { stemOf } from "../model/source.ts";
import { count } from "../model/text.ts";
import { handoutChecksOf, handoutSuitesOf } from "./public-checks.ts";

/** Lists what a handout holds, for the instructor who has just written it. */
export function handoutSummary(variant: LanguageVariant): string {
  const starter = starterOf(variant).map(({ name }) => name);
  const unwritten = variant.submit.filter((names) => !starter.some((name) => names.includes(stemOf(name))));
  const hidden = variant.checks.filter((check) => check.hidden).length;
  const given = handoutChecksOf(variant).length;
  const beside = variant.checks.length - hidden - given;
  const rows = {
    Instructions: [variant.instructionsPath === undefined ? "none, since the spec names none" : "in the README"],
    Starter: starter,
    Provided: variant.provided.map(({ name }) => name),
    Suites: handoutSuitesOf(variant).map(({ name }) => name),
    Libraries: variant.libraries?.listed.map(({ name }) => name) ?? [],
    "Students create": unwritten.map(([name]) => name + languageOf(variant.language).extension),
    Checks: [
      `${given} public`,
      ...(hidden > 0 ? [`${count(hidden, "hidden one")} left out`] : []),
      ...(beside > 0 ? [`${count(beside, "public one")} left out for sharing a suite with a hidden one`] : []),
    ],
  };
  return Object.entries(rows)
    .flatMap(([label, items]) => (items.length > 0 ? `  ${label}: ${items.join(", ")}\n` : []))
    .concat("To try it there: npm install, then npm run check")
    .join("");
}
