import type { Action } from "./action.ts";
import type { Draw } from "./dice.ts";
import type { Visibility } from "./outline.ts";
import type { Value } from "./value.ts";

export interface Check {
  id: string;
  name: string;
  /** The heading that it is listed under, and can be run by. */
  part?: string;
  hint?: string;
  points: number;
  extraCredit: boolean;
  gate: boolean;
  hidden: boolean;
  /** One for each combination in `each`, and all of one kind. The check passes if they all do. */
  tests: [Test, ...Test[]];
}

export type Test = CallsTest | ProgramTest | DialogueTest | FreeDialogueTest | StructureTest | StyleTest | OtherTest;

export interface Chance {
  /** A draw whose face is left to each trial has no `point`, and the last such repeats without end. */
  dice?: (Draw | { sides: number })[];
  trials?: number;
}

/** How two texts are compared. Unless `exact`, line ends, trailing spaces and outer blank lines don't count. */
export interface Comparison {
  exact?: boolean;
  ignore?: ("whitespace" | "case" | "wording")[];
  within?: number;
}

export type ExpectedOutput =
  { kind: "text"; text: string } | { kind: "pattern"; pattern: string } | { kind: "reference" };

export interface CallsTest extends Chance {
  kind: "calls";
  steps: Step[];
  input: string[];
  comparison: Comparison;
}

export interface Step {
  action: Action;
  expected?: Expected;
  prints?: string;
}

export type Expected =
  | { kind: "value"; value: Value }
  | { kind: "sign"; sign: "negative" | "zero" | "positive" }
  | { kind: "throws"; type: string }
  | { kind: "reference" };

interface Launching extends Chance {
  program: string;
  args: string[];
}

export interface ProgramTest extends Launching {
  kind: "program";
  input: string[];
  output?: ExpectedOutput;
  exitCode: number;
  comparison: Comparison;
}

/** The first turn is the opening, and types nothing. */
export interface DialogueTest extends Launching {
  kind: "dialogue";
  turns: { type?: string; output?: ExpectedOutput; ends?: boolean }[];
  comparison: Comparison;
}

export interface FreeDialogueTest extends Launching {
  kind: "freeDialogue";
  random: { from: number; to: number };
  turns: FreeTurn[];
}

export interface FreeTurn {
  type?: string;
  /** The program need not ask this question. */
  optional?: boolean;
  /** How many fresh draws the reply shows. */
  shows?: number;
  fair?: boolean;
  varies?: boolean;
  /** The question doesn't come again. */
  last?: boolean;
  /** The player may now start over, as often as they like, or stop. */
  replays?: boolean;
}

export interface StructureTest {
  kind: "structure";
  requirements: StructureRequirement[];
}

/** A subject, which is all the student's code where none is named, and the rules that it must meet. */
export interface StructureRequirement extends Rules {
  file?: string;
  class?: string;
  interface?: string;
  enum?: string;
  method?: string;
  attribute?: string;
}

export interface Rules {
  abstract?: boolean;
  extends?: string;
  implements?: string;
  members?: string[];
  attributes?: number;
  constructors?: Parameters[];
  visibility?: Visibility;
  static?: boolean;
  type?: string;
  parameters?: Parameters;
  overrides?: boolean;
  recursive?: boolean;
  loopsOver?: string;
  creates?: string;
  calls?: string;
  bans?: string[];
  header?: { says: string; pattern: string }[];
}

/** How many, or their types. */
export type Parameters = number | string[];

export interface StyleTest {
  kind: "style";
  /** The linter's configuration: its absolute path, and its text. */
  config: { path: string; text: string };
  lineLength?: number;
  docComments?: boolean;
}

type OtherTest = { kind: "compiles" } | { kind: "manual"; guidance: string };

export function usesReference(test: Test): boolean {
  if (test.kind === "calls") return test.steps.some(({ expected }) => expected?.kind === "reference");
  if (test.kind === "dialogue") return test.turns.some(({ output }) => output?.kind === "reference");
  return test.kind === "program" && test.output?.kind === "reference";
}
