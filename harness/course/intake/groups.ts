import { listOf } from "../../model/text.ts";
import { headingOf } from "../csv/table.ts";
import { indexBy, sharedStart } from "../lists.ts";
import type { Submitter } from "./downloads/attempt.ts";
import { match } from "./match.ts";
import { type Person, personOf, showPerson } from "./roster.ts";

/** Students who share one submission. */
export interface Group {
  name: string;
  members: Person[];
  /** The member who handed it in, unless the download has it under the group's name. */
  sender?: Person;
}

export interface Groups {
  bySubmitter: Map<Submitter, Group>;
  /** Those whose group handed in work that could not be given to them. */
  undecided: Person[];
  warnings: string[];
}

/** Finds the submissions that are a group's: those under its name, or else the only one from any of its members. */
export function findGroups(submitters: Submitter[], listed: Person[]): Groups {
  const members = indexBy(listed, ({ group }) => (group === undefined ? [] : [groupKey(group)]));
  const groups: Groups = { bySubmitter: new Map(), undecided: [], warnings: [] };
  if (members.size === 0) return groups;

  const people = submitters.map((submitter) => ({ ...personOf(submitter), submitter }));
  const matched = match(people, listed);
  const groupNamed = groupFinder([...members.keys()], submitters);
  const claims = people.map((person) => {
    const { submitter } = person;
    const sender = matched.get(person);
    const own = sender?.group && groupKey(sender.group);
    const named = groupNamed(submitter, sender !== undefined);
    // Only Canvas's number for a group is a member's id. If that member is in another group, the list is out of date.
    if (named === undefined || (submitter.lms === "Canvas" && sender !== undefined && own !== named)) {
      const stale = named !== undefined;
      if (stale) groups.warnings.push(staleWarning(person, named, members));
      return { submitter, sender, key: stale ? undefined : own };
    }
    return { submitter, key: named };
  });

  const handedIn = new Set(claims.map(({ sender }) => sender));
  const byGroup = [...indexBy(claims, ({ key }) => (key === undefined ? [] : [key]))];
  const unnamed = byGroup.filter(([, all]) => all.every(({ sender }) => sender !== undefined));
  // A column of tutorial groups must not give one student's score to another who handed in nothing.
  const areSections = unnamed.filter(([, all]) => all.length > 1).length > unnamed.length / 2;
  for (const [key, all] of byGroup) {
    const everyone = members.get(key) ?? [];
    const name = everyone[0]?.group ?? key;
    const named = all.filter(({ sender }) => sender === undefined);
    const [only, ...others] = named.length > 0 ? named : all;
    const without = everyone.filter((member) => !handedIn.has(member));
    if (only === undefined || (named.length === 0 && areSections && unnamed.length > 1)) continue;
    if (others.length === 0) {
      const sharing = everyone.filter((member) => member === only.sender || !handedIn.has(member));
      if (sharing.length > 0) groups.bySubmitter.set(only.submitter, { name, members: sharing, sender: only.sender });
      continue;
    }
    groups.undecided.push(...without);
    const ids = listOf([only, ...others].map(({ submitter }) => submitter.id));
    const left = without.length > 0 ? ` These members got no score: ${without.map(showPerson).join("; ")}.` : "";
    groups.warnings.push(`${name} has more than one submission (${ids}), so each is graded alone.${left}`);
  }
  if (areSections && unnamed.length > 1) {
    groups.warnings.push("In most groups several members handed in work, so each student is graded alone.");
  }
  return groups;
}

function groupKey(name: string): string {
  return name.normalize("NFKC").toLowerCase();
}

/** Downloads drop a name's punctuation, and Canvas its spaces too. A name that then fits two groups finds neither. */
function groupFinder(
  keys: string[],
  all: Submitter[],
): (submitter: Submitter, isListed: boolean) => string | undefined {
  const exact = new Set(keys);
  const loose = indexBy(keys, (key) => [headingOf(key)].filter(Boolean));
  const prefix = sharedStart(all.map(({ id }) => id));
  return ({ id, name, lms }, isListed) => {
    // Brightspace puts the sender's name after the group's.
    const names = name === undefined ? [] : [name, ...(lms === "Brightspace" ? name.split(" - ") : [])];
    // Only a folder and Blackboard have a group's name in place of an id. Clones have a prefix before it.
    if (!isListed && (lms === undefined || lms === "Blackboard")) {
      const cuts = [...prefix.matchAll(/[-_ ]/g)].map(({ index }) => id.slice(index + 1));
      names.push(id, ...cuts);
    }
    for (const text of names) {
      const [key, other] = loose.get(headingOf(text)) ?? [];
      if (lms !== "Canvas" && exact.has(groupKey(text))) return groupKey(text);
      if (key !== undefined && other === undefined) return key;
    }
    return undefined;
  };
}

function staleWarning(submission: Person, key: string, members: Map<string, Person[]>): string {
  const name = members.get(key)?.[0]?.group;
  return `${showPerson(submission)} is from a student who is not listed in ${name}, so it is not shared. Export the groups again.`;
}
