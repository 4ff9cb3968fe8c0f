import { languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Helper, Libraries } from "../model/support.ts";
import { suitesOf } from "../spec/read-suite.ts";
import type { Files } from "./files.ts";

/** What a copy with some of the checks needs of the lab's helpers and libraries. */
export interface FrozenSupport {
  /** Only those that these checks use. */
  helpers: Helper[];
  /** Only those that these helpers offer. */
  labNames: string[];
  libraries?: { files: Files; listed: string[] };
}

export function frozenSupportOf(variant: LanguageVariant, checks: Check[]): FrozenSupport {
  const { libraries, namesOffered } = languageOf(variant.language);
  const helpers = variant.helpers.filter(
    ({ usedBy, isSuite }) => !isSuite && checks.some(({ id }) => usedBy.includes(id)),
  );
  const offered = new Set(helpers.flatMap(({ text }) => namesOffered(text)));
  const carried = librariesOf(variant, checks);
  return {
    helpers,
    labNames: variant.labNames.filter((name) => offered.has(name)),
    libraries: carried && libraries.copy(carried),
  };
}

/** The libraries that a copy with these checks carries, so that it runs where no test framework is installed. */
export function librariesOf(variant: LanguageVariant, checks: Check[]): Libraries | undefined {
  const runsTests = checks.some((check) => suitesOf(check).length > 0 || check.needs.testFiles.length > 0);
  const format = languageOf(variant.language).libraries;
  return (runsTests ? format.withTestFramework?.(variant.libraries) : undefined) ?? variant.libraries;
}
