import type { fn, Mock, spyOn } from "@vitest/spy";
import { adaptCallbacks } from "./declarations.ts";
import type { Callback } from "./host.ts";

// These are the rules of Jest's that differ from vitest's, and that could change a test's result. Handouts use
// them too, so this file imports none of vitest's code.

/** A parameter that is taken apart is vitest's context, in a suite that uses globals. */
const TAKES_CONTEXT = /^(async\s*)?(function\s*\w*\s*)?\(\s*\{/;

export function jestDeclarations<Test extends object, Hooks extends object>(
  test: Test,
  hooks: Hooks,
): Hooks & { test: Test } {
  const adapted = Object.entries(hooks).map(([name, hook]: [string, Callback]) => [
    name,
    (body: Callback, timeout?: number) => hook(withDone(body, false), timeout),
  ]);
  return { ...Object.fromEntries(adapted), test: adaptCallbacks(test, withDone, new Map([["failing", "fails"]])) };
}

/** A body with a parameter to spare gets `done`. What it returns is dropped, or vitest would call it to clean up. */
function withDone(body: Callback, isRow: boolean): Callback {
  if (!isRow && TAKES_CONTEXT.test(String(body))) return body;
  const call = async (row: unknown[]): Promise<void> => {
    if (body.length <= row.length) return void (await body(...row));
    await new Promise<void>((resolve, reject) => {
      const done = Object.assign((error?: unknown) => (error ? reject(error) : resolve()), { fail: reject });
      Promise.resolve(body(...row, done)).catch(reject);
    });
  };
  // vitest reads a hook's parameters, and refuses any that it doesn't expect.
  return isRow ? (...row) => call(row) : () => call([]);
}

/** Jest compares errors by their messages alone, in `toThrow` too, unless the matcher is a strict one. */
export function errorEquality(one: unknown, other: unknown, testers: { name: string }[]): boolean | undefined {
  if (!(one instanceof Error && other instanceof Error)) return undefined;
  const isStrict = testers.some(({ name }) => name === "typeEquality");
  return one.message === other.message && (!isStrict || one.constructor === other.constructor);
}

export function jestSpies(spies: { fn: typeof fn; spyOn: typeof spyOn }): Record<"fn" | "spyOn", unknown> {
  return {
    fn: (body?: Callback) => asJestMock(spies.fn(body && constructible(body))),
    spyOn: (...args: unknown[]) => asJestMock(Reflect.apply(spies.spyOn, undefined, args) as Mock),
  };
}

/** Jest's mocks return `undefined` after a reset, and `new` works on them whatever their implementation is. */
export function asJestMock(mock: Mock): Mock {
  const { mockReset, mockImplementation, mockImplementationOnce } = mock;
  return Object.assign(mock, {
    mockImplementation: (body?: Callback) => mockImplementation(constructible(body)),
    mockImplementationOnce: (body?: Callback) => mockImplementationOnce(constructible(body)),
    mockReset: () => mockReset().mockImplementation(constructible(undefined)),
  });
}

function constructible(body: Callback | undefined): Callback {
  if (body?.prototype !== undefined) return body;
  return function (this: unknown, ...args) {
    return body?.apply(this, args);
  };
}
