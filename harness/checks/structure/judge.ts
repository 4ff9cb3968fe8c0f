import type { Meanings } from "../../model/code-name.ts";
import type { Outline } from "../../model/outline.ts";
import { stemOf } from "../../model/source.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { blockedBy } from "../shared/ending.ts";
import type { StructureCase, StructureRequirement } from "./read.ts";
import { RULES, type RuleKey } from "./rules/index.ts";
import { namesIn } from "./rules/names.ts";
import type { Rule, Violation } from "./rules/rule.ts";
import { findSubjects, type Subject } from "./subject.ts";

export async function judgeStructure({ requirements }: StructureCase, built: BuiltSubmission): Promise<Verdict> {
  const meanings = await built.meaningsOf(requirements.flatMap(namesIn));
  let doubt: Verdict | undefined;
  const misses: Verdict[] = [];
  for (const requirement of requirements) {
    const named = {
      ...requirement,
      file: requirement.file && built.nameOf(requirement.file),
      class: requirement.class && built.nameOf(requirement.class),
    };
    for (const verdict of judgeRequirement(named, built, meanings)) {
      if (verdict.status === "review") doubt ??= verdict;
      else misses.push(blockingCause(named, built) ?? verdict);
    }
  }
  return together(misses) ?? doubt ?? PASSED;
}

/** One verdict with a line for each rule that is missed. */
function together(misses: Verdict[]): Verdict | undefined {
  const [first] = misses;
  const distinct = [...new Map(misses.map((miss) => [miss.message, miss])).values()];
  if (first?.status !== "failed" || distinct.length === 1) return first;
  return {
    status: "failed",
    message: distinct.map(({ message }) => message).join("\n"),
    evidence: { findings: distinct.flatMap(({ evidence }) => evidence?.findings ?? []) },
  };
}

/** The names that mean nothing, as the ends of sentences. */
export async function unknownNames({ requirements }: StructureCase, built: BuiltSubmission): Promise<string[]> {
  const names = requirements.flatMap(namesIn);
  const meanings = await built.meaningsOf(names);
  return names
    .filter((name) => meanings[name] === "unknown")
    .map((name) => `${meansNothing(name)}. Write a package, a class or a Class.method.`);
}

function meansNothing(name: string): string {
  return `"${name}" means nothing in the language, its libraries or the reference`;
}

function reviewOf(name: string): Verdict {
  const message = `A person will judge this, because the lab's rule about ${meansNothing(name)}.`;
  return { status: "review", message, cause: message };
}

function judgeRequirement(
  requirement: StructureRequirement,
  { outline }: BuiltSubmission,
  meanings: Meanings,
): Verdict[] {
  const subjects = findSubjects(requirement, outline);
  if (typeof subjects === "string") return [judgeAbsent(subjects, requirement, outline)];
  // Of several overloads one is enough, unless something is banned. Otherwise the nearest miss is reported.
  const misses = subjects
    .map((subject) => ({ subject, violations: violationsOf(requirement, subject, meanings) }))
    .sort((a, b) => a.violations.length - b.violations.length);
  const miss = requirement.bans === undefined ? misses[0] : misses.find(({ violations }) => violations.length > 0);
  if (miss === undefined || miss.violations.length === 0) {
    const unknown = namesIn(requirement).find((name) => meanings[name] === "unknown");
    return unknown === undefined ? [] : [reviewOf(unknown)];
  }
  return miss.violations.map(({ should, place = miss.subject.place }) => {
    const message = `${miss.subject.title} should ${should}.`;
    return { status: "failed", message, evidence: place && { findings: [{ ...place, message }] } };
  });
}

/** A member that isn't there is reported at its class. */
function judgeAbsent(message: string, requirement: StructureRequirement, outline: Outline): Verdict {
  const wholes = findSubjects({ ...requirement, method: undefined, attribute: undefined }, outline);
  const verdict: Verdict = { status: "failed", message, cause: message };
  if (typeof wholes === "string") return { ...verdict, obstacle: message.replace(/\.$/, "") };
  const place = wholes[0]?.place;
  return { ...verdict, evidence: place && { findings: [{ ...place, message }] } };
}

function violationsOf(requirement: StructureRequirement, subject: Subject, meanings: Meanings): Violation[] {
  return (Object.keys(RULES) as RuleKey[])
    .filter((key) => requirement[key] !== undefined)
    .flatMap((key) => (RULES[key] as Rule).judge(requirement[key], subject, meanings) ?? [])
    .filter(({ about = "" }) => meanings[about] !== "unknown");
}

/** A file that is missing or can't be parsed is the real cause, and says nothing about the rule. */
function blockingCause(requirement: StructureRequirement, built: BuiltSubmission): Verdict | undefined {
  const subject = requirement.file ?? requirement.class ?? requirement.interface ?? requirement.enum;
  const names = [
    subject,
    requirement.extends,
    requirement.implements,
    requirement.creates,
    requirement.calls,
    requirement.loopsOver,
  ];
  const isNamed = (file: string): boolean => names.includes(stemOf(file));
  const isDeclared = (file: string): boolean => built.outline.types.some(({ name }) => name === stemOf(file));
  const missing = built.missing.find(({ file }) => isNamed(file) && !isDeclared(file));
  const unparsed = built.outline.files.filter(
    ({ name, parsed }) => !parsed && requirement.header === undefined && (subject === undefined || isNamed(name)),
  );
  const cause = missing ?? built.errors.find(({ file }) => unparsed.some(({ name }) => name === file));
  return cause && blockedBy(cause, built);
}
