import {
  ASYMMETRIC_MATCHERS_OBJECT,
  addCustomEqualityTesters,
  ChaiStyleAssertions,
  chai,
  customMatchers,
  type ExpectStatic,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type MatcherState,
  setState,
} from "@vitest/expect";
import { getCurrentTest } from "@vitest/runner";
import type { Callback, Host } from "./host.ts";
import { errorEquality } from "./jest.ts";
import { inlineSnapshots } from "./snapshots.ts";
import { refusingOthers } from "./unsupported.ts";

export function setUpExpect(host: Host): ExpectStatic {
  for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) chai.use(plugin);
  for (const name of ["throw", "throws", "Throw", "toThrow", "toThrowError"]) guardThrowing(name, host);
  const adoptBoth = (one: unknown, other: unknown): undefined => void [one, other].forEach(host.adopt);
  addCustomEqualityTesters(host.isJest ? [adoptBoth, errorEquality] : [adoptBoth]);

  const expect = ((value: unknown, message?: string): unknown => {
    setState({ assertionCalls: getState(expect).assertionCalls + 1 }, expect);
    host.adopt(value);
    const [assertion, test] = [chai.expect(value, message), getCurrentTest()];
    return test === undefined ? assertion : Object(assertion).withTest(test);
  }) as ExpectStatic;
  const refusing = refusingOthers(expect, (name) => host.unsupported(`expect.${name}`));
  Object.assign(expect, chai.expect, Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT), {
    assert: chai.assert,
    getState: () => getState(expect),
    setState: (state: Partial<MatcherState>) => setState(state, expect),
    extend: (matchers: object) => Object(chai.expect).extend(expect, matchers),
    addEqualityTesters: addCustomEqualityTesters,
    soft: (value: unknown, message?: string) => Object(expect(value, message)).withContext({ soft: true }),
    unreachable: (message = "This line should not be reached.") => chai.assert.fail(message),
    assertions: (count: number) => setState({ expectedAssertionsNumber: count }, expect),
    hasAssertions: () => setState({ isExpectingAssertions: true }, expect),
  });
  Reflect.set(globalThis, GLOBAL_EXPECT, expect);
  resetCounts();
  expect.extend({ ...customMatchers, ...inlineSnapshots(host) });
  return refusing;
}

export function resetCounts(currentTestName?: string): void {
  const counts = { assertionCalls: 0, expectedAssertionsNumber: null, isExpectingAssertions: false };
  setState({ ...counts, currentTestName }, Reflect.get(globalThis, GLOBAL_EXPECT));
}

/** Throws if the test broke the promise of `expect.assertions` or `expect.hasAssertions`. */
export function checkCounts(): void {
  const state = getState(Reflect.get(globalThis, GLOBAL_EXPECT));
  const { assertionCalls: made, expectedAssertionsNumber: wanted, isExpectingAssertions } = state;
  if (typeof wanted === "number" && made !== wanted) chai.assert.fail(`expected ${wanted} assertions, but ${made} ran`);
  if (isExpectingAssertions && made === 0) chai.assert.fail("expected an assertion, but none ran");
}

/** Endless recursion throws a `RangeError`, which must not satisfy `toThrow`. */
function guardThrowing(name: string, host: Host): void {
  const guard = (original: Callback) =>
    function (this: object, ...args: unknown[]): unknown {
      const subject: unknown = chai.util.flag(this, "object");
      if (typeof subject === "function") chai.util.flag(this, "object", guarded(subject as Callback, host));
      else host.haltIfFatal(subject);
      // In Jest, every message holds the empty string.
      return original.apply(this, host.isJest && args[0] === "" ? [] : args);
    };
  chai.util.overwriteMethod(chai.Assertion.prototype, name, guard);
}

function guarded(subject: Callback, host: Host): Callback {
  return () => {
    try {
      return subject();
    } catch (error) {
      host.haltIfFatal(error);
      throw error;
    }
  };
}
