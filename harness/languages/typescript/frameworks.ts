/** The packages that the driver replaces with the bundle in `framework/` while it runs a suite. */
export const FRAMEWORKS: readonly string[] = ["vitest", "@jest/globals"];

/** What a suite or a helper may use without an import. The student's code sees none of them. */
export const SUITE_GLOBALS: readonly string[] = [
  ...["describe", "xdescribe", "fdescribe", "suite", "it", "xit", "fit", "test", "xtest"],
  ...["beforeAll", "beforeEach", "afterAll", "afterEach", "aroundAll", "aroundEach", "onTestFailed", "onTestFinished"],
  ...["expect", "assert", "chai", "fail", "vi", "vitest", "jest", "expectTypeOf", "assertType"],
];
