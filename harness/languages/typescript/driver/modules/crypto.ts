import type crypto from "node:crypto";
import { seededDraws, wholeNumberOf } from "../../../../model/dice.ts";
import type { World } from "../world.ts";
import { copyOf, real } from "./real.ts";

/** `node:crypto` and the global `crypto`, with their random numbers taken from the run's dice. */
export function createCrypto({ dice, run }: World): object {
  const randomInt = (...args: number[]): number => {
    const [min = 0, max = Number.NaN] = args[1] === undefined ? [0, args[0]] : args;
    // The real one words the complaint.
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max <= min) {
      real<typeof crypto>("crypto").randomInt(min, max);
    }
    return min + Math.floor(dice.draw(max - min).point * (max - min));
  };
  const fill = <Target extends ArrayBufferView | ArrayBuffer>(target: Target, offset = 0, size?: number): Target => {
    const cells = cellsOf(target);
    const range = 2 ** Math.min(8 * cells.BYTES_PER_ELEMENT, 48);
    for (let index = offset; index < (size === undefined ? cells.length : offset + size); index++) {
      const whole = wholeNumberOf(dice.draw(0), range);
      cells[index] = typeof cells[index] === "bigint" ? BigInt(whole) : whole;
    }
    return target;
  };
  // An id is no die, so it leaves the script alone.
  const digits = seededDraws(~run.launch, 0);
  const randomUUID = (): string =>
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, () => Math.floor(digits().point * 16).toString(16));

  const web = { getRandomValues: (target: ArrayBufferView) => fill(target), randomUUID };
  return copyOf("crypto", {
    ...web,
    randomInt: withCallback(randomInt),
    randomBytes: withCallback((size: number) => fill(Buffer.alloc(size))),
    randomFill: withCallback(fill),
    randomFillSync: fill,
    webcrypto: { ...web, subtle: real<typeof crypto>("crypto").subtle },
  });
}

function cellsOf(target: ArrayBufferView | ArrayBuffer): Uint8Array | BigUint64Array {
  if (!ArrayBuffer.isView(target)) return new Uint8Array(target);
  return "length" in target
    ? (target as Uint8Array)
    : new Uint8Array(target.buffer, target.byteOffset, target.byteLength);
}

function withCallback(compute: (...args: never[]) => unknown): (...args: unknown[]) => unknown {
  return (...args) => {
    const callback = args.at(-1);
    if (typeof callback !== "function") return Reflect.apply(compute, undefined, args);
    return process.nextTick(callback, null, Reflect.apply(compute, undefined, args.slice(0, -1)));
  };
}
