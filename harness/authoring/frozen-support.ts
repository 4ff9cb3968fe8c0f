import { languageOf } from "../languages/index.ts";
import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Helper } from "../model/support.ts";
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
  return {
    helpers,
    labNames: variant.labNames.filter((name) => offered.has(name)),
    libraries: variant.libraries && libraries.copy(variant.libraries),
  };
}
