import type { SuiteTask, TestFailure, TestResult } from "../../../model/suite.ts";

/** What the driver gives the framework, which runs in the student's VM context and is loaded afresh for each run. */
export interface Host {
  /** Whether the suite was written for Jest, which differs from vitest in a few rules. */
  readonly isJest: boolean;
  readonly global: typeof globalThis;
  readonly modules: Modules;
  importSuite(): Promise<void>;
  /** Called once the suite has declared its tests. */
  endCollection(): void;
  isOver(): boolean;
  /** A later result with the same id replaces an earlier one. */
  report(result: TestResult): void;
  /** Describes an error, as it was thrown or as vitest has copied it. An error that no test may survive ends the run. */
  failureOf(error: unknown): TestFailure;
  haltIfFatal(error: unknown): void;
  unsupported(what: string): never;
  /** Gives a plain value that one of Node's modules made the prototype that it would have outside a VM context. */
  adopt(value: unknown): void;
  /** Waits on the run's own clock, even while the suite fakes timers. */
  sleep(milliseconds: number): Promise<unknown>;
}

/** The run's modules, by the specifiers that the suite would import them with. */
export interface Modules {
  /** `create` is called on the first import, and may return a promise. */
  mock(specifier: string, create: () => unknown, needsActual: boolean): void;
  unmock(specifier: string): void;
  requireActual(specifier: string): unknown;
  importActual(specifier: string): Promise<unknown>;
  requireMock(specifier: string): unknown;
  /** The next import of each of the lab's files runs it again. */
  reset(): void;
}

export interface Framework {
  /** What `vitest` and `@jest/globals` export. */
  exports: Record<string, unknown>;
  /** It rejects if the suite can't be listed. */
  run(task: SuiteTask): Promise<void>;
}

export type Callback = (...args: unknown[]) => unknown;
