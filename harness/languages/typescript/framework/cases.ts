import { type File, getCurrentSuite, type Task, type Test } from "@vitest/runner";
import { getTests } from "@vitest/runner/utils";
import type { TestResult } from "../../../model/suite.ts";
import type { Callback } from "./host.ts";

/**
 * An id is this as JSON. `names` has the groups around a test and then its title, and `repeat` counts the earlier tests
 * with the same names. A title can hold what the student's code returned, so the test's position is there too.
 */
type Id = [names: string[], repeat: number, position: number, total: number];

/** The tests that a suite declared in this run, and the groups that threw while they declared theirs. */
export class Cases {
  readonly errors: { names: string[]; error: unknown }[] = [];
  readonly #byName = new Map<string, Test>();
  #tests: Test[] = [];

  /** An error in the body of a `describe` then costs only that group's tests. */
  containing(body: Callback): Callback {
    return async (...args) => {
      const { suite } = getCurrentSuite();
      try {
        await body(...args);
      } catch (error) {
        this.errors.push({ names: suite === undefined ? [] : namesOf(suite), error });
      }
    };
  }

  /** Returns every test by its id. */
  index(file: File): Map<string, Test> {
    this.#tests = getTests(file);
    const repeats = new Map<string, number>();
    const entries = this.#tests.map((test, position): [string, Test] => {
      const names = namesOf(test);
      const repeat = repeats.get(JSON.stringify(names)) ?? 0;
      repeats.set(JSON.stringify(names), repeat + 1);
      this.#byName.set(JSON.stringify([names, repeat]), test);
      return [JSON.stringify([names, repeat, position, this.#tests.length] satisfies Id), test];
    });
    return new Map(entries);
  }

  /** The test that an id means, or else the error that kept it from being declared, if there was one. */
  find(id: string): { test?: Test; error?: unknown } {
    const [names, repeat, position, total] = JSON.parse(id) as Id;
    const thrown = this.errors.find((group) => group.names.every((name, at) => name === names[at]));
    if (thrown !== undefined) return thrown;
    const named = this.#byName.get(JSON.stringify([names, repeat]));
    return { test: named ?? (total === this.#tests.length ? this.#tests[position] : undefined) };
  }
}

export function labelsOf(id: string): Pick<TestResult, "id" | "title" | "name"> {
  const [names] = JSON.parse(id) as Id;
  return { id, title: names.at(-1) ?? "", name: names.join(" > ") };
}

function namesOf(task: Task): string[] {
  return [...(task.suite === undefined ? [] : namesOf(task.suite)), task.name].filter((name) => name !== "");
}
