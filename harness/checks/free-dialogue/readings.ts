import type { Player } from "./player.ts";
import { digitsOf, occurrences, type Screen, withoutCommon } from "./screen.ts";

/** Ways to read one distinct value off each screen, given that it shows `dice` times over. The likeliest is first. */
export function readingsOf(screens: Screen[], dice: number, lowest: number): number[][] {
  const ways = [
    screens.map(({ numbers }) => numbers),
    screens.map((screen) => digitsOf(screen, dice)),
    screens.map(({ numbers }) => afterLabels(numbers, dice)),
  ];
  return ways.flatMap((lists) => {
    const candidates = withoutCommon(lists).map((list) =>
      [...new Set(list)].filter((value) => occurrences(list, value) >= dice),
    );
    const starts = (candidates[0] ?? []).toSorted((a, b) => Math.abs(a - lowest) - Math.abs(b - lowest));
    const rising = starts.map((start) => candidates.map((_, step) => start + step));
    // A total or a score is larger than the die that it includes.
    const smallest = candidates.map((values) => Math.min(...values));
    return [...rising.slice(0, 1), smallest].filter(
      (values) =>
        new Set(values).size === values.length && values.every((value, index) => candidates[index]?.includes(value)),
    );
  });
}

export function isInRange(value: number, { lowest, faces }: Player): boolean {
  return Number.isInteger(value) && value >= lowest && value < lowest + faces;
}

export function coversRange(values: number[], player: Player): boolean {
  return values.length === player.faces && values.every((value) => isInRange(value, player));
}

/** Whether the values may be right faces with one label before them, as 11 to 16 are in "Dice 15" and "1.5". */
export function mayBeLabelled(values: number[], player: Player): boolean {
  const texts = values.map(String);
  const label = /^\d\.?/.exec(texts[0] ?? "")?.[0] ?? "";
  const faces = texts.map((text) =>
    text.startsWith(label) && text !== label ? Number(text.slice(label.length)) : Number.NaN,
  );
  return coversRange(faces, player);
}

/** The faces of several equal dice that each follow their own number with no space, as in 15 25 35. */
function afterLabels(numbers: number[], dice: number): number[] {
  const texts = new Set(numbers.map(String));
  const labels = Array.from({ length: dice }, (_, index) => index + 1);
  const faces = [...texts].filter((text) => /^1\d/.test(text)).map((text) => text.slice(1));
  const face = faces.find((digits) => labels.every((label) => texts.has(`${label}${digits}`)));
  return dice < 2 || face === undefined ? [] : labels.map(() => Number(face));
}
