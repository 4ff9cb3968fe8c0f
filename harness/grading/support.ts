import { solutionOf } from "../languages/test-files.ts";
import type { Toolchain } from "../languages/toolchain.ts";
import { HarnessError } from "../model/errors.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Observation } from "../model/run.ts";
import { type Finding, showPlace, stemOf } from "../model/source.ts";
import { type Helper, helperNamed, helperNameOf, type Support } from "../model/support.ts";

const referenceErrors = new WeakMap<LanguageVariant["helpers"], Promise<Finding[]>>();

/** The helpers to build for the public checks and for the hidden ones. One list serves both where it can. */
export function helpersOf({ helpers, checks }: LanguageVariant): [Helper[], Helper[]] {
  const [open, secret] = [false, true].map((wanted) => {
    const ids = new Set(checks.filter(({ hidden }) => hidden === wanted).map(({ id }) => id));
    return helpers.filter(({ usedBy }) => usedBy.some((id) => ids.has(id)));
  }) as [Helper[], Helper[]];
  return [open, secret.every((helper) => open.includes(helper)) ? open : secret];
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
    // A suite's check reports this itself, with the test's name.
    const isSuite = variant.helpers.some((helper) => helper.isSuite && helperNameOf(helper.name) === file);
    if (error !== undefined && !isSuite)
      throw new HarnessError(
        `Not graded, because a helper doesn't compile with the reference. ${showHelperError(error)}`,
      );
  }
}

/** The errors that the helpers have even beside the reference. */
export function helperErrorsOf(variant: LanguageVariant, toolchain: Toolchain): Promise<Finding[]> {
  if (variant.helpers.length === 0) return Promise.resolve([]);
  const errorsOf = async (helpers: Helper[]): Promise<Finding[]> =>
    (await toolchain.build(solutionOf(variant), variant.provided, supportOf(variant, helpers))).helperErrors ?? [];
  const [open, secret] = helpersOf(variant);
  const others = secret === open ? variant.helpers.filter((helper) => !open.includes(helper)) : [];
  const errors =
    referenceErrors.get(variant.helpers) ??
    Promise.all((secret === open ? [[...open, ...others]] : [open, secret]).map(errorsOf)).then((all) => all.flat());
  referenceErrors.set(variant.helpers, errors);
  return errors;
}

export function showHelperError({ file, line, message }: Finding): string {
  return `${showPlace({ file: helperNamed(file) ?? file, line })}: ${message}`;
}
