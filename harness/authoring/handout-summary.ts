import { languageOf } from "../languages/index.ts";
import { starterOf } from "../languages/starter.ts";
import type { LanguageVariant } from "../model/lab.ts";
import { stemOf } from "../model/source.ts";
import { count } from "../model/text.ts";

/** Lists what a handout holds, for the instructor who has just written it. */
export function handoutSummary(variant: LanguageVariant): string {
  const starter = starterOf(variant).map(({ name }) => name);
  const unwritten = variant.submit.filter((names) => !starter.some((name) => names.includes(stemOf(name))));
  const hidden = variant.checks.filter((check) => check.hidden).length;
  const rows = {
    Instructions: [variant.instructionsPath === undefined ? "none, since the spec names none" : "in the README"],
    Starter: starter,
    Provided: variant.provided.map(({ name }) => name),
    Libraries: variant.libraries?.listed.map(({ name }) => name) ?? [],
    "Students create": unwritten.map(([name]) => name + languageOf(variant.language).extension),
    Checks: [
      `${variant.checks.length - hidden} public`,
      ...(hidden > 0 ? [`${count(hidden, "hidden one")} left out`] : []),
    ],
  };
  return Object.entries(rows)
    .flatMap(([label, items]) => (items.length > 0 ? `  ${label}: ${items.join(", ")}\n` : []))
    .concat("To try it there: npm install, then npm run check")
    .join("");
}
