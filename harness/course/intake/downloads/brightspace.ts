import { DateTime } from "luxon";
import { contentsOf, entryByEntry, type Layout } from "./attempt.ts";

// A name may hold " - " too, so the time is recognised by its four-digit year.
const NAME = /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<time>(?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (?<file>.+))?$/s;
// Some sites put the student number before or after the name.
const NUMBER = /^([a-z]{0,3}\d{5,}[a-z]?)(?: - | )|(?: - | )([a-z]{0,3}\d{5,}[a-z]?)$/i;
const DAYS = ["LLL d yyyy", "LLLL d yyyy", "d LLL yyyy", "d LLLL yyyy", "yyyy-LL-dd"];

/** `61877-240931 - Nia Okafor - Oct 6, 2026 904 PM`, once for each attempt. */
export const brightspace: Layout = entryByEntry(async (entry) => {
  const { id, name = "", time, file } = NAME.exec(entry.name)?.groups ?? {};
  if (id === undefined || time === undefined) return undefined;
  const submitted = readTime(time);
  const [, before, after] = NUMBER.exec(name) ?? [];
  const returnAs = file === undefined ? entry.name : entry.name.slice(0, -` - ${file}`.length);
  const who = { id, name: name.replace(NUMBER, ""), number: before ?? after, lms: "Brightspace" as const, returnAs };
  // Attempts with unreadable times can't be ordered. All are kept, and a person chooses if they differ.
  if (submitted === undefined && entry.kind === "folder") return { ...who, entries: [entry] };
  return { ...who, submitted, ...(await contentsOf(entry, file)) };
});

function readTime(time: string): string | undefined {
  const text = time
    .replace(/[,.]/g, "")
    .replace(/\s+/g, " ")
    .replace(/\bSept\b/, "Sep")
    .replace(/ (\d{1,2})_?(\d\d) ?([AP]M)?$/i, " $1:$2$3");
  const clock = /m$/i.test(text) ? "h:mma" : "H:mm";
  return DAYS.map((day) => DateTime.fromFormat(text, `${day} ${clock}`, { locale: "en-US", zone: "utc" }))
    .find(({ isValid }) => isValid)
    ?.toFormat("yyyy-LL-dd'T'HH:mm:ss");
}
