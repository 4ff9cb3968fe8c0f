import { EventEmitter } from "node:events";
import { inspect } from "node:util";
import { Snapshot } from "./snapshot.ts";

// Node's own objects can't be made anew, as a VM context's can. Each is recorded before a run first gets it, and once
// any has changed, the driver serves no further run.

const snapshot = new Snapshot((value) => value === globalThis || value === process);
const settings = new Map<() => unknown, unknown>();
let isSpoilt = false;

/** Records one of Node's objects, and returns it. */
export function shared<Value>(value: Value): Value {
  snapshot.add(value, false);
  return value;
}

/** Records a member of one of Node's modules, and returns it. */
export function sharedMember<Value>(value: Value): Value {
  snapshot.add(value);
  return value;
}

/** Records a setting that Node keeps out of sight, behind a getter or a function. */
export function watchSetting(read: () => unknown): void {
  settings.set(read, read());
}

/** For what a run has left behind that can't be checked, such as a real timer. */
export function spoilSharedState(): void {
  isSpoilt = true;
}

export function isSharedStateUnchanged(): boolean {
  return !isSpoilt && snapshot.isUnchanged() && [...settings].every(([read, value]) => read() === value);
}

/** Records what any run can reach through a value or an error that Node made. */
export function watchBasics(): void {
  // Small buffers would otherwise be slices of one pool, which holds earlier runs' bytes.
  Buffer.poolSize = 0;
  for (const value of [Object, Array, Promise, Error, TypeError, RangeError, inspect.defaultOptions]) shared(value);
  watchSetting(() => EventEmitter.defaultMaxListeners);
  watchSetting(() => EventEmitter.captureRejections);
}
