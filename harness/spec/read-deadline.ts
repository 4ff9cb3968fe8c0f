import { DateTime, IANAZone } from "luxon";
import type { Deadline } from "../model/lab.ts";
import type { NodeOf } from "../model/spec-schema.ts";
import type { DEADLINE } from "./schema.ts";

export function readDeadline(node: NodeOf<typeof DEADLINE>): Deadline {
  const [due, zone] = [node.need("due"), node.need("zone")];
  if (!IANAZone.isValidZone(zone.text))
    zone.fail(`no time zone is called "${zone.text}". Use a name such as America/New_York or UTC.`);
  const time = DateTime.fromISO(due.text.replace(" ", "T"), { zone: zone.text });
  if (!time.isValid || !due.text.includes(":"))
    return due.fail(`"due" should be a date and time such as 2027-03-05 23:59, not "${due.text}".`);
  return {
    due: time.toISO(),
    zone: zone.text,
    graceMinutes: node.value.graceMinutes ?? 0,
    percentPerDay: node.value.percentPerDay,
    maxPercent: node.value.maxPercent ?? 100,
  };
}
