import { NUMBER, type Screen } from "./screen.ts";

/** Numbers that are printed as one list, across a line or down the screen. */
export interface Row {
  /** Their indexes among the screen's numbers. */
  places: number[];
  /** The text between one and the next, without any label's number. */
  separator: string;
  /** The words before the first, on its line. */
  label: string;
}

/** Every longest stretch of evenly separated numbers, and of those that each have a numbered label, as in "Die 1: 4". */
export function rowsOf({ text, numbers }: Screen): Row[] {
  const gaps = text.split(NUMBER);
  const rows: Row[] = [];
  for (const step of [1, 2]) {
    const separatorAfter = (place: number): string | undefined => {
      if (place + step >= numbers.length || place < step - 1) return undefined;
      const isLabelled = step === 1 || numbers[place + 1] === (numbers[place - 1] as number) + 1;
      return isLabelled ? gaps.slice(place + 1, place + step + 1).join("#") : undefined;
    };
    for (let start = 0; start < numbers.length; start++) {
      const separator = separatorAfter(start);
      if (separator === undefined || separatorAfter(start - step) === separator) continue;
      if (step === 2 && gaps[start + 1] === gaps[start + 2]) continue;
      const places = [start];
      for (let place = start; separatorAfter(place) === separator; place += step) places.push(place + step);
      const before = gaps.slice(Math.max(start - 3, 0), start + 1).join("");
      rows.push({ places, separator, label: before.slice(before.lastIndexOf("\n") + 1) });
    }
  }
  return rows;
}
