import type { Outline, Routine, Use } from "../../../model/outline.ts";

/** A deeper class is treated as one of which nothing is known, which keeps the cost of each call constant. */
const MAX_ANCESTORS = 32;

/** Tells which override a call on `this` runs, so that a class doesn't answer for what its siblings do. */
export class Overrides {
  /** For each class, itself and then its supertypes, nearest first. */
  readonly #lineages = new Map<string, string[]>();
  readonly #extended = new Set<string>();
  readonly #methods = new Map<string, Routine[]>();
  readonly #implementations = new Map<string, Set<string>>();

  constructor({ types, routines, links }: Outline) {
    for (const type of types) {
      const above = [...type.extends, ...type.implements];
      // An enum's members may have bodies of their own, and two classes of one name can't be told apart.
      if (type.kind !== "class" || type.abstract || this.#lineages.has(type.name)) this.#extended.add(type.name);
      this.#lineages.set(type.name, this.#lineages.has(type.name) ? [] : [type.name, ...above.slice(0, MAX_ANCESTORS)]);
      for (const name of above) this.#extended.add(name);
    }
    for (const routine of routines) {
      const key = `${routine.owner} ${routine.name}`;
      if (!this.#methods.has(key)) this.#methods.set(key, []);
      this.#methods.get(key)?.push(routine);
    }
    for (const { id, file, uses } of links) {
      if (file === "") this.#implementations.set(id, new Set(uses.flatMap(({ runs = [] }) => runs)));
    }
  }

  /** The routine's own class, if no other extends it. */
  onlyClassOf({ owner }: Routine): string | undefined {
    return owner === undefined || this.#extended.has(owner) ? undefined : owner;
  }

  /** Of all that this call could run, what it runs on an object of this class. */
  choose({ name, runs = [] }: Use, receiver: string): Routine | undefined {
    const canRun = ({ id, abstract }: Routine): boolean =>
      !abstract && runs.some((one) => one === id || this.#implementations.get(one)?.has(id));
    const lineage = this.#lineages.get(receiver) ?? [];
    return lineage.flatMap((owner) => this.#methods.get(`${owner} ${name}`) ?? []).find(canRun);
  }
}
