import type { Check } from "../model/check.ts";
import type { LanguageVariant } from "../model/lab.ts";
import type { Suite } from "../model/suite.ts";
import type { Helper } from "../model/support.ts";
import { suitesOf } from "../spec/read-suite.ts";

/** The checks that a handout can have. A suite that any hidden check uses stays behind, with all its checks. */
export function handoutChecksOf({ checks }: LanguageVariant): Check[] {
  const secrets = new Set(checks.flatMap((check) => (check.hidden ? suitesOf(check).map(({ hash }) => hash) : [])));
  return checks.filter((check) => !check.hidden && !suitesOf(check).some(({ hash }) => secrets.has(hash)));
}

/** Whether a check can be scored with no person and no reference. */
export function isScoredInPublic({ category, needs }: Check): boolean {
  return category !== "manual" && needs.testFiles.length === 0;
}

export function handoutSuitesOf(variant: LanguageVariant): Suite[] {
  const suites = handoutChecksOf(variant).flatMap(suitesOf);
  return [...new Map(suites.map((suite) => [suite.name, suite])).values()];
}

/** The helpers of the checks that run a handout's suites. An editor needs them beside the suites. */
export function suiteSupportOf(variant: LanguageVariant): Helper[] {
  const ids = handoutChecksOf(variant).flatMap((check) => (suitesOf(check).length > 0 ? check.id : []));
  return variant.helpers.filter(({ isSuite, usedBy }) => !isSuite && usedBy.some((id) => ids.includes(id)));
}
