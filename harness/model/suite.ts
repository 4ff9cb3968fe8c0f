import { type Static, Type } from "@sinclair/typebox";
import { Place } from "./source.ts";
import { oneOf } from "./unions.ts";

/** A file of JUnit, vitest or Jest tests. */
export interface Suite {
  name: string;
  text: string;
  /** A hash of the text. */
  hash: string;
}

/**
 * What a driver is asked to do with a suite, which is named as its file is in the build. Drivers ignore `hash`, which
 * keeps apart the stored answers for two suites of one name.
 */
export type SuiteTask =
  /** Reports every case, each row of a parameterised test too, as `listed` or `skipped`. It runs no test's body. */
  | { kind: "listTests"; suite: string; hash?: string }
  /** Runs these cases in this order, with the suite's set-up around them. Unless it `goesOn`, it stops at a failure. */
  | { kind: "tests"; suite: string; hash?: string; ids: string[]; goesOn?: boolean };

export type TestFailure = Static<typeof TestFailure>;
export const TestFailure = Type.Object({
  /** The exception's simple name. It is left out for an assertion that didn't hold. */
  type: Type.Optional(Type.String()),
  /** It has no stack and no colour codes. */
  message: Type.String(),
  expected: Type.Optional(Type.String()),
  actual: Type.Optional(Type.String()),
  /** The innermost frame in the student's own files. */
  place: Type.Optional(Place),
  /** The innermost line of the suite. */
  suiteLine: Type.Optional(Type.Number()),
});

export type TestResult = Static<typeof TestResult>;
export const TestResult = Type.Object({
  /** It is unique in the suite, and the same beside any student's code, in whatever package or folder. */
  id: Type.String(),
  /** What `tests` in a spec is matched with: a JUnit method's name, or a vitest test's own title. */
  title: Type.String(),
  /** For people, with the groups around it and a row's arguments. */
  name: Type.String(),
  /** A test that stops on an assumption is `skipped` too. */
  status: oneOf("listed", "skipped", "passed", "failed"),
  failure: Type.Optional(TestFailure),
  /** The points and visibility in Gradescope's `@GradedTest`, or the like. Only a listing has them. */
  graded: Type.Optional(
    Type.Object({ name: Type.Optional(Type.String()), points: Type.Number(), hidden: Type.Boolean() }),
  ),
});

/** The obstacles that a student's own tests meet at home. They get no score there, but these are still to be fixed. */
export const OWN_TESTS = {
  absent: "You have no tests yet",
  unloaded: "Your tests could not be loaded",
  failing: "Some of your own tests fail",
};
