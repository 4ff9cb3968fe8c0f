import { DateTime } from "luxon";
import { InputError } from "../../model/errors.ts";

export interface TypedTime {
  time: DateTime;
  /** False for a date alone, which is read as that day's end. */
  hasClock: boolean;
}

const CLOCK =
  /(?:T|,?\s+(?:at\s+)?)(?<hour>\d{1,2})(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,]\d+)?)?|(?=\s*[ap]))\s*(?:(?<half>[ap])\.?m\.?)?\s*(?<offset>Z|UTC|[+-]\d\d(?::?\d\d)?)?$/i;
const WORDED_DAYS = ["LLL d yyyy", "LLLL d yyyy", "d LLL yyyy", "d LLLL yyyy", "d-LLL-yyyy", "d-LLL-yy"];
const FIX = "Write it like 2027-03-05T23:59, which spreadsheets leave alone.";

/** Reads a date and time as a person types it or a spreadsheet rewrites it. An error message starts with `place`. */
export function readTime(text: string, zone: string, place: string): TypedTime {
  const clock = CLOCK.exec(text);
  const [day, other] = readDays(text.slice(0, clock?.index).trim());
  if (day !== undefined && other !== undefined && !day.equals(other)) {
    const [one, two] = [day, other].map((reading) => reading.toFormat("d LLLL", { locale: "en" }));
    throw new InputError(`${place}: "${text}" could be ${one} or ${two}. ${FIX}`);
  }
  const { hour = "23", minute = clock ? "00" : "59", second = "00", half, offset = "" } = clock?.groups ?? {};
  const hours =
    half === undefined || Number(hour) > 12 ? Number(hour) : (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0);
  const iso = `${day?.toISODate()}T${String(hours).padStart(2, "0")}:${minute}:${second}${offset.replace(/utc/i, "Z")}`;
  const time = DateTime.fromISO(iso, { zone });
  if (!time.isValid) throw new InputError(`${place}: "${text}" is not a date and time. ${FIX}`);
  return { time, hasClock: clock !== null };
}

/** Every day that the text could mean. */
function readDays(text: string): DateTime[] {
  // Only slashes and hyphens are written in both orders.
  const numeric = ["d.L.yyyy", "d.L.yy", "L/d/yyyy", "d/L/yyyy", "L/d/yy", "d/L/yy", "L-d-yyyy", "d-L-yyyy"];
  const formats = /^\d{4}/.test(text) ? ["yyyy-L-d", "yyyy/L/d", "yyyy.L.d"] : [...numeric, ...WORDED_DAYS];
  const bare = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s+/i, "")
    .replace(/,|(?<=[a-z])\.|(?<=\d)(st|nd|rd|th)\b/gi, "")
    .replace(/\s+/g, " ");
  const days = formats.map((format) => DateTime.fromFormat(bare, format, { zone: "utc", locale: "en-US" }));
  return [...new Map(days.filter(({ isValid }) => isValid).map((day) => [day.toISODate(), day])).values()];
}

export function showTime(time: DateTime): string {
  return time.toFormat("d LLL yyyy HH:mm ZZZZ", { locale: "en-US" });
}
