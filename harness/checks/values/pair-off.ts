import type { Value } from "../../model/value.ts";

/** A comparison in progress. It yields each pair that it needs compared, and is told what differs there. */
export type Task<Result, Difference> = Generator<[Value, Value], Result, Difference | undefined>;

/** Sets up to this size are paired off in every possible way. */
const SMALL = 200;

/**
 * Gives each wanted item an equal one of its own, and returns the first that has none. Both lists are sorted, so the
 * search starts beside the last match and usually ends there. `spend` is called for each place that is looked at.
 */
export function* pairOff<Difference>(
  wanted: Value[],
  got: Value[],
  spend: () => void,
): Task<Value | undefined, Difference> {
  const takenBy: (Value | undefined)[] = Array.from(got, () => undefined);

  // Under `within`, an item may equal two that don't equal each other, so an earlier choice may have to move.
  function* displace(item: Value, tried: Set<number>): Task<boolean, Difference> {
    for (const [place, candidate] of got.entries()) {
      if (tried.has(place) || (yield [item, candidate]) !== undefined) continue;
      tried.add(place);
      const holder = takenBy[place];
      if (holder !== undefined && !(yield* displace(holder, tried))) continue;
      takenBy[place] = item;
      return true;
    }
    return false;
  }

  let next = 0;
  for (const item of wanted) {
    let found = false;
    for (let step = 0; step <= 2 * got.length && !found; step++) {
      const place = next + (step % 2 === 0 ? step / 2 : -(step + 1) / 2);
      const candidate = got[place];
      if (candidate === undefined) continue;
      spend();
      if (takenBy[place] !== undefined || (yield [item, candidate]) !== undefined) continue;
      takenBy[place] = item;
      next = place + 1;
      found = true;
    }
    if (!found && !(got.length <= SMALL && (yield* displace(item, new Set())))) return item;
  }
  return undefined;
}
