import type { Toolchain } from "../languages/toolchain.ts";
import { HarnessError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Observation } from "../model/run.ts";
import { type Finding, showPlace, stemOf } from "../model/source.ts";
import { type Helper, helperNamed, helperNameOf, type Support } from "../model/support.ts";

const referenceErrors = new WeakMap<LanguageVariant["helpers"], Promise<Finding[]>>();

/** The helpers that the public checks use, or that any check does. */
export function helpersOf({ helpers, checks }: LanguageVariant, withHidden: boolean): Helper[] {
  const ids = new Set(checks.filter(({ hidden }) => withHidden || !hidden).map(({ id }) => id));
  return helpers.filter(({ usedBy }) => usedBy.some((id) => ids.has(id)));
}

export function supportOf(variant: LanguageVariant, helpers: Helper[]): Support {
  const { libraries, labNames, submit, alsoChecked, provided } = variant;
  return {
    libraries,
    helpers: helpers.map(({ name, path, text }) => ({ name: helperNameOf(name), path, text })),
    suites: helpers.filter(({ isSuite }) => isSuite).map(({ name }) => helperNameOf(name)),
    labFiles: [...submit.flat(), ...alsoChecked, ...provided.map(({ name }) => stemOf(name))],
    labNames,
  };
}

/** Throws if a run ended through a fault in the lab's libraries or helpers, which must never cost a student a point. */
export async function assertLabIsSound(
  observations: Observation[],
  variant: LanguageVariant,
  toolchain: Toolchain,
): Promise<void> {
  for (const { ending } of observations) {
    if (ending.kind === "unsupported" && ending.isLibraryFault) {
      const where = variant.libraries?.listed[0]?.listedAt;
      throw new HarnessError(`Not graded, because of a fault in the lab's libraries (${where}): ${ending.what}.`);
    }
    // A copy without the reference was made only after the reference had passed.
    if (ending.kind !== "blocked" || variant.frozen !== undefined || !helperNamed(ending.finding.file)) continue;
    const { file, line } = ending.finding;
    const own = (await helperErrorsOf(variant, toolchain)).filter((error) => error.file === file);
    const error = own.find((one) => one.line === line) ?? own[0];
    if (error !== undefined)
      throw new HarnessError(
        `Not graded, because a helper doesn't compile with the reference. ${showHelperError(error)}`,
      );
  }
}

/** The errors that the helpers have even beside the reference. */
export function helperErrorsOf(variant: LanguageVariant, toolchain: Toolchain): Promise<Finding[]> {
  if (variant.helpers.length === 0) return Promise.resolve([]);
  const errors =
    referenceErrors.get(variant.helpers) ??
    toolchain
      .build(variant.referenceFiles, variant.provided, supportOf(variant, variant.helpers))
      .then(({ helperErrors = [] }) => helperErrors);
  referenceErrors.set(variant.helpers, errors);
  return errors;
}

export function showHelperError({ file, line, message }: Finding): string {
  return `${showPlace({ file: helperNamed(file) ?? file, line })}: ${message}`;
}
