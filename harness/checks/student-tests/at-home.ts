import type { Observation } from "../../model/run.ts";
import { showPlace } from "../../model/source.ts";
import { OWN_TESTS } from "../../model/suite.ts";
import { helperNamed } from "../../model/support.ts";
import { count } from "../../model/text.ts";
import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { judgeEnding } from "../shared/ending.ts";
import { quote } from "../shared/quote.ts";
import { showFailure } from "../shared/test-failure.ts";
import type { Trial } from "./try-tests.ts";

const MAX_SHOWN = 8;
const SCORE = "The score comes from your instructor, who runs your tests on code with faults put into it.";

/** A handout has no reference, so it can only say how the student's tests do on the student's own code. */
export function judgeAtHome({ listing, tried }: Trial, built: BuiltSubmission): Verdict {
  const whatHappened = ({ ending, tests }: Observation): string => {
    if (ending.kind === "finished") return showFailure(tests?.[0]?.failure);
    const file = ending.kind === "blocked" ? helperNamed(ending.finding.file) : undefined;
    if (ending.kind !== "blocked" || file === undefined) return judgeEnding(ending, "It", built).message;
    return `${showPlace({ ...ending.finding, file })}: ${ending.finding.message}`;
  };
  if (listing.ending.kind !== "finished") {
    const obstacle = OWN_TESTS.unloaded;
    return { status: "review", message: `${obstacle}. ${whatHappened(listing)} ${SCORE}`, obstacle };
  }
  if (tried.length === 0)
    return { status: "review", message: `${OWN_TESTS.absent}. ${SCORE}`, obstacle: OWN_TESTS.absent };
  const failing = tried.filter(({ status }) => status === "failed" || status === "unsupported");
  const message = `Your own code passes ${tried.length - failing.length} of your ${count(tried.length, "test")}. ${SCORE}`;
  if (failing.length === 0) return { status: "review", message };
  const otherCases = failing
    .slice(0, MAX_SHOWN)
    .map(({ test, observation }) => `${quote(test.name)}: ${whatHappened(observation)}`);
  return { status: "review", message, obstacle: OWN_TESTS.failing, evidence: { otherCases } };
}
