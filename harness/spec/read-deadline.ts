import { DateTime, IANAZone } from "luxon";
import type { Deadline } from "../model/lab.ts";
import type { Entry } from "./entry.ts";

export function readDeadline(entry: Entry): Deadline {
  const [due, zone] = [entry.need("due"), entry.need("zone")];
  if (!IANAZone.isValidZone(zone.text))
    zone.fail(`no time zone is called "${zone.text}". Use a name such as America/New_York or UTC.`);
  const time = DateTime.fromISO(due.text.replace(" ", "T"), { zone: zone.text });
  if (!time.isValid || !due.text.includes(":"))
    return due.fail(`"due" should be a date and time such as 2027-03-05 23:59, not "${due.text}".`);
  return {
    due: time.toISO(),
    zone: zone.text,
    graceMinutes: entry.read("graceMinutes") ?? 0,
    percentPerDay: entry.need("percentPerDay").value as number,
    maxPercent: entry.read("maxPercent") ?? 100,
  };
}
