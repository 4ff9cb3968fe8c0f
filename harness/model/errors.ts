/** Bad arguments or a bad file. The message names the place and the cause, and the command exits 2. */
export class InputError extends Error {}

/** Work that can't be graded through no fault of the student. It is never scored, and the command exits 3. */
export class HarnessError extends Error {}

/** A copy of a lab that has no reference lacks the answer to some runs. */
export class MissingAnswer extends HarnessError {}

/** A tool that isn't installed. The message holds the line that installs it. */
export class MissingTool extends HarnessError {}

/** Code that used up a compiler's time or memory, as it would on every try. */
export class ToolExhausted extends HarnessError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
