import type { Demand, Rules, StructureTest } from "../model/check.ts";
import { stemOf } from "../model/source.ts";
import { PASSED, type Verdict } from "../model/verdict.ts";
import { blockedBy } from "./ending.ts";
import { RULES } from "./rules/index.ts";
import type { Breach, Rule } from "./rules/rule.ts";
import { findSubjects, type Subject } from "./subject.ts";
import type { Work } from "./work.ts";

export function judgeStructure({ demands }: StructureTest, work: Work): Verdict {
  for (const demand of demands) {
    const named = {
      ...demand,
      file: demand.file && work.nameOf(demand.file),
      class: demand.class && work.nameOf(demand.class),
    };
    const verdict = judgeDemand(named, work);
    if (verdict !== undefined) return excuse(named, work) ?? verdict;
  }
  return PASSED;
}

function judgeDemand(demand: Demand, { outline }: Work): Verdict | undefined {
  const subjects = findSubjects(demand, outline);
  if (typeof subjects === "string") return { status: "failed", message: subjects, cause: subjects };
  // Of several overloads one is enough, unless something is banned. Otherwise the nearest miss is reported.
  const misses = subjects
    .map((subject) => ({ subject, ...firstBreach(demand, subject) }))
    .sort((a, b) => b.met - a.met);
  const miss = demand.bans === undefined ? misses[0] : misses.find(({ breach }) => breach !== undefined);
  if (miss?.breach === undefined) return undefined;
  const message = `${miss.subject.title} should ${miss.breach.should}.`;
  const place = miss.breach.place ?? miss.subject.place;
  return { status: "failed", message, evidence: place && { findings: [{ ...place, message }] } };
}

function firstBreach(demand: Demand, subject: Subject): { met: number; breach?: Breach } {
  const keys = (Object.keys(RULES) as (keyof Rules)[]).filter((key) => demand[key] !== undefined);
  for (const [met, key] of keys.entries()) {
    const breach = (RULES[key] as Rule<unknown>).judge(demand[key], subject);
    if (breach !== undefined) return { met, breach };
  }
  return { met: keys.length };
}

/** A file that is missing or can't be parsed is the real cause, and says nothing about the rule. */
function excuse(demand: Demand, work: Work): Verdict | undefined {
  const subject = demand.file ?? demand.class ?? demand.interface ?? demand.enum;
  const names = [subject, demand.extends, demand.implements, demand.creates, demand.calls, demand.loopsOver];
  const isNamed = (file: string): boolean => names.includes(stemOf(file));
  const isDeclared = (file: string): boolean => work.outline.types.some(({ name }) => name === stemOf(file));
  const missing = work.missing.find(({ file }) => isNamed(file) && !isDeclared(file));
  const unparsed = work.outline.files.filter(
    ({ name, parsed }) => !parsed && demand.header === undefined && (subject === undefined || isNamed(name)),
  );
  const cause = missing ?? work.errors.find(({ file }) => unparsed.some(({ name }) => name === file));
  return cause && blockedBy(cause, work);
}
