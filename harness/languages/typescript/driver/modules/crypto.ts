import type crypto from "node:crypto";
import type os from "node:os";
import { seededDraws, wholeNumberOf } from "../../../../model/dice.ts";
import type { Code } from "../code.ts";
import type { RunContext } from "../run-context.ts";
import { copyOf, loadBuiltin } from "./builtin.ts";

/** The most bytes of an integer that a JavaScript number holds exactly. */
const MAX_WIDTH = 6;

/** `node:crypto` and the global `crypto`, with their random numbers taken from the run's dice. */
export function createCrypto({ dice, run, code }: RunContext): object {
  const layout = layoutIn(code);
  const randomInt = (...args: number[]): number => {
    const [min = 0, max = Number.NaN] = args[1] === undefined ? [0, args[0]] : args;
    // The real function is called so that it throws Node's own error.
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max <= min) {
      loadBuiltin<typeof crypto>("crypto").randomInt(min, max);
    }
    return min + Math.floor(dice.draw(max - min).point * (max - min));
  };
  const fill = <Target extends ArrayBufferView | ArrayBuffer>(target: Target, offset = 0, size?: number): Target => {
    const bytes = ArrayBuffer.isView(target)
      ? Buffer.from(target.buffer, target.byteOffset, target.byteLength)
      : Buffer.from(target);
    const element = (target as Partial<Uint8Array>).BYTES_PER_ELEMENT ?? 1;
    const end = size === undefined ? bytes.length : (offset + size) * element;
    const { width, order } =
      element > 1 ? { width: element, order: loadBuiltin<typeof os>("os").endianness() } : layout;
    for (let start = offset * element; start < end; start += width) {
      const length = Math.min(width, end - start, MAX_WIDTH);
      const skipped = order === "BE" ? Math.min(width, end - start) - length : 0;
      bytes[`writeUInt${order}`](wholeNumberOf(dice.draw(0), 256 ** length), start + skipped, length);
    }
    return target;
  };
  // A UUID is not a dice roll, so it takes no scripted draws.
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
    webcrypto: {
      ...web,
      get subtle() {
        return loadBuiltin<typeof crypto>("crypto").subtle;
      },
    },
  });
}

/** If code reads random bytes as integers, for example with `readUInt32BE`, each integer must come from one draw. */
function layoutIn({ modules }: Code): { width: number; order: "BE" | "LE" } {
  const [, bits = "8", order] =
    modules.map(({ code }) => /\.read(?:Big)?U?int(16|32|64)(BE|LE)\(/i.exec(code)).find(Boolean) ?? [];
  return { width: Number(bits) / 8, order: order === "BE" ? "BE" : "LE" };
}

function withCallback(compute: (...args: never[]) => unknown): (...args: unknown[]) => unknown {
  return (...args) => {
    const callback = args.at(-1);
    if (typeof callback !== "function") return Reflect.apply(compute, undefined, args);
    return process.nextTick(callback, null, Reflect.apply(compute, undefined, args.slice(0, -1)));
  };
}
