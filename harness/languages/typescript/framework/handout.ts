import * as vitest from "vitest";
import { errorEquality, jestDeclarations, jestSpies } from "./jest.ts";

// A handout's vitest settings load this before a Jest suite, and in place of `@jest/globals`. The suite then follows the
// same rules in the student's editor as it does when it is graded.

const hooks = {
  beforeAll: vitest.beforeAll,
  beforeEach: vitest.beforeEach,
  afterAll: vitest.afterAll,
  afterEach: vitest.afterEach,
};
const declarations = jestDeclarations(vitest.test, hooks);
const { vi } = vitest;

export const { describe, expect } = vitest;
export const { test, beforeAll, beforeEach, afterAll, afterEach } = declarations;
export const [it, xit, xtest, fit] = [test, test.skip, test.skip, test.only];
export const [xdescribe, fdescribe] = [describe.skip, describe.only];
export const jest = { ...vi, ...jestSpies(vi), setTimeout: (testTimeout: number) => vi.setConfig({ testTimeout }) };

expect.addEqualityTesters([errorEquality]);
Object.assign(globalThis, declarations, { it, xit, xtest, fit, xdescribe, fdescribe, jest, fail: vitest.assert.fail });
