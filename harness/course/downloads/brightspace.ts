import { DateTime } from "luxon";
import { contentsOf, itemByItem, type Layout } from "./attempt.ts";

// A name may hold " - " too, so the time is known by its year.
const NAME = /^(?<id>\d+)-\d+ - (?<name>.+?) ?- (?<time>(?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (?<file>.+))?$/s;
const DAYS = ["LLL d yyyy", "LLLL d yyyy", "d LLL yyyy", "d LLLL yyyy", "yyyy-LL-dd"];

/** `61877-240931 - Nia Okafor - Oct 6, 2026 904 PM`, once for each attempt. */
export const brightspace: Layout = itemByItem(async (item) => {
  const { id, name, time, file } = NAME.exec(item.name)?.groups ?? {};
  if (id === undefined || time === undefined) return undefined;
  const submitted = readTime(time);
  // With no time to order them by, attempts stay side by side, and a person settles any difference.
  if (submitted === undefined && item.kind === "folder") return { id, name, items: [item] };
  return { id, name, submitted, ...(await contentsOf(item, file)) };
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
