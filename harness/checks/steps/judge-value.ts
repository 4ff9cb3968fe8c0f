import type { Value } from "../../model/value.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { Comparison } from "../shared/keys.ts";
import { judgeText } from "../shared/output.ts";
import { clipPair } from "../shared/quote.ts";
import type { Compared, Difference } from "../values/compare.ts";
import { showValue, WIDTH } from "../values/show.ts";

/** The most steps of a path that a message shows at each end. */
const PATH_ENDS = 4;

/** What to tell a student of a comparison. `code` is the call. */
export function verdictOn(
  { difference, doubt }: Compared,
  [expected, actual]: [Value, Value],
  code: string,
  comparison: Comparison,
): Verdict | undefined {
  if (difference === undefined) {
    const message = `labgrade couldn't compare all of what ${code} returned, so a person will look at it.`;
    return doubt && { status: "review", message, cause: message };
  }
  if (expected.kind === "text" && actual.kind === "text") {
    const byLine = judgeText(expected.value, actual.value, `The text from ${code}`, { ...comparison, exact: true });
    if (byLine?.status === "review" || (expected.value + actual.value).includes("\n")) return byLine;
    const [wanted, got] = showPair(expected, actual);
    return { ...byLine, status: "failed", message: `${code} should return ${wanted}, but it returned ${got}.` };
  }
  const [wanted, got] = showPair(expected, actual);
  const whole = `${code} should return ${wanted}, but it returned ${got}.`;
  const { path, detail } = difference;
  const isPlain = Math.max(wanted.length, got.length) <= WIDTH / 2 && wanted !== got && actual.kind !== "object";
  if (isPlain || (path.length === 0 && detail === undefined)) return { status: "failed", message: whole };
  const subject = path.length === 0 ? `What ${code} returned` : `In what ${code} returned, ${showPath(path)}`;
  return { status: "failed", message: `${subject} should ${detail?.() ?? contrast(difference)}.` };
}

function contrast({ expected, actual }: Difference): string {
  const [wanted, got] = showPair(expected, actual);
  return `be ${wanted}, but it is ${got}`;
}

function showPair(expected: Value, actual: Value): [string, string] {
  return expected.kind === "text" && actual.kind === "text"
    ? clipPair(JSON.stringify(expected.value), JSON.stringify(actual.value))
    : [showValue(expected), showValue(actual)];
}

function showPath(path: string[]): string {
  const steps = path.toReversed();
  const show = (some: string[]): string => some.map((step) => step.slice(0, WIDTH)).join("");
  if (steps.length <= 3 * PATH_ENDS) return show(steps);
  return `${show(steps.slice(0, PATH_ENDS))}…${show(steps.slice(-PATH_ENDS))} (${steps.length} levels down)`;
}
