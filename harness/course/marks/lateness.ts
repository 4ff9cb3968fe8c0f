import { DateTime } from "luxon";
import { adjust } from "../../grading/score.ts";
import type { Grade } from "../../model/grade.ts";
import type { Deadline } from "../../model/lab.ts";
import { count } from "../../model/text.ts";
import { showTime } from "./times.ts";

export interface Timing {
  submitted?: DateTime;
  /** This student's own due time. */
  extension?: DateTime;
}

/** Takes a share of the score for each day begun since the due time, once the grace period is over. */
export function applyLateness(grade: Grade, deadline: Deadline, { submitted, extension }: Timing): Grade {
  const { zone, graceMinutes, percentPerDay, maxPercent } = deadline;
  const due = (extension ?? DateTime.fromISO(deadline.due)).setZone(zone);
  const noted = extension
    ? { ...grade, notes: [...grade.notes, `The due time was extended to ${showTime(due)}.`] }
    : grade;
  if (submitted === undefined) return noted;

  // Seconds are dropped, so that 23:59:30 is in time for 23:59.
  const handedIn = submitted.setZone(zone).startOf("minute");
  if (handedIn <= due.plus({ minutes: graceMinutes })) return noted;
  // Days are counted by the calendar, so that a change of the clocks costs nobody a day.
  const days = Math.ceil(handedIn.diff(due, "days").days);
  const percent = Math.min(Number((days * percentPerDay).toFixed(6)), maxPercent);
  const reason = `${count(days, "day")} late, ${percent}% off (handed in ${showTime(handedIn)}, due ${showTime(due)})`;
  return adjust({ ...noted, late: { percentOff: percent } }, { reason, points: (-(grade.score ?? 0) * percent) / 100 });
}
