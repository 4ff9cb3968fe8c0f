import { setFlagsFromString } from "node:v8";
import { createContext, Script } from "node:vm";

/** A spec's pattern could not be decided on a student's text. `judge` sends the check to a person. */
export class PatternTimeout extends Error {}

const CPU_MS = 500;
const TEST = new Script("pattern.test(text)");
let context: object | undefined;

/** Whether the text holds a match. Every pattern of a spec is run through this, since one may backtrack for years. */
export function matchesPattern(source: string, flags: string, text: string): boolean {
  if (context === undefined) {
    // V8 then finishes most runaway matches in linear time. It can't do that for lookaround or for the flag `i`.
    setFlagsFromString("--enable-experimental-regexp-engine-on-excessive-backtracks");
    context = createContext();
  }
  Object.assign(context, { pattern: new RegExp(source, flags), text });
  // The timeout goes by the clock. So that a busy machine changes no verdict, it counts only once the CPU time is used.
  for (let timeout = CPU_MS * 1.25; ; timeout *= 2) {
    const start = process.cpuUsage();
    try {
      return TEST.runInContext(context, { timeout }) === true;
    } catch (error) {
      const { user, system } = process.cpuUsage(start);
      const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
      if (!timedOut || (user + system) / 1000 >= CPU_MS) {
        throw new PatternTimeout(`The pattern /${source}/ takes too long on this text, so a person will look at it.`);
      }
    }
  }
}
