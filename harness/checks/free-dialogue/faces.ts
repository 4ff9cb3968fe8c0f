import { listOf } from "../../model/text.ts";
import type { Game, Turn } from "./game.ts";
import { failGame, type GameVerdict } from "./game-verdict.ts";
import { classesOf, findBlank, findNoValue, isSuspect, pipsOf } from "./names.ts";
import type { Player } from "./player.ts";
import { coversRange, isInRange, mayBeLabelled, readingsOf } from "./readings.ts";
import { inDigits, occurrences, type Screen } from "./screen.ts";
import type { SweepGroup } from "./sweep.ts";

export type Finding = GameVerdict | "fair" | "unread";

/** Whether the outcomes of a draw are the faces of the range, each as likely. `dice` were moved together. */
export function judgeFaces(player: Player, turn: Turn, groups: SweepGroup[], dice: number): Finding {
  const { lowest, faces } = player;
  if (groups.length < 2) return "unread";
  const printed = groups.map(({ game }) => game.screen(turn.from));
  const screens = printed.map(inDigits);
  const range = `Each random number should be from ${lowest} to ${lowest + faces - 1}`;
  const failAt = (index: number, what: string): GameVerdict => failGame(gameOf(groups, index), `${range}, but ${what}`);

  const noValue = findNoValue(printed);
  if (noValue !== undefined) return failAt(noValue.index, `the program can show ${noValue.shows}`);
  const readings = [screens, printed].flatMap((some) => readingsOf(some, dice, lowest));
  const right = readings.find((reading) => coversRange(reading, player));
  const wordings = screens.map(({ wording }) => wording);
  // Beside faces in words, the number that was read may be a score, so a message doesn't name it.
  if (right !== undefined) return judgeShares(groups, new Set(wordings).size < groups.length ? right : undefined);
  const blank = groups.length > faces / 2 ? findBlank(screens, lowest) : undefined;
  if (blank === "unsure") return "unread";
  if (blank !== undefined) return failAt(blank.index, `the program can show ${blank.shows} for one of them`);

  // Where outcomes have words of their own, a number beside them may be only a total or a score.
  const unnamed = groups.flatMap((_, index) => (occurrences(wordings, wordings[index]) > 1 ? [index] : []));
  const [values] = readings;
  if (groups.length >= 2 * faces && new Set(wordings).size > 2) return judgeClasses(player, groups, screens);
  if (unnamed.length > 0 && groups.length - unnamed.length < 3) {
    if (values === undefined) return judgeUnnamed() ?? "unread";
    if (mayBeLabelled(values, player)) return "unread";
    const stray = values.findIndex((value) => !isInRange(value, player));
    if (stray !== -1) return failAt(stray, `the program can show ${values[stray]}`);
    const never = Array.from({ length: faces }, (_, face) => lowest + face).filter((value) => !values.includes(value));
    return failAt(groups.length - 1, `one of them can never be ${listOf(never.map(String), "or")}`);
  }

  const stray = judgeUnnamed();
  if (stray !== undefined) return stray;
  if (groups.length !== faces) {
    if (groups.length <= faces / 2 || groups.length >= 2 * faces) return "unread";
    return failGame(
      gameOf(groups, 0),
      `Each draw should have ${faces} different outcomes, but one has ${groups.length}`,
    );
  }
  // A number that steps with the face may be the face after all, one too high or too low.
  const isShifted = readings.some((reading) =>
    [-1, 1].some((by) =>
      coversRange(
        reading.map((value) => value + by),
        player,
      ),
    ),
  );
  if (isShifted && (faces > 3 || dice > 1) && pipsOf(screens) === undefined) return "unread";
  const shares = judgeShares(groups);
  return shares === "fair" && isSuspect(screens) ? "unread" : shares;

  /** The faces that are numbers among faces that are names, as cards are. */
  function judgeUnnamed(): GameVerdict | undefined {
    if (unnamed.length < 3 || unnamed.length === groups.length) return undefined;
    const partial = readingsOf(
      unnamed.map((index) => screens[index] as Screen),
      dice,
      lowest,
    );
    const strays = partial.map((reading) => reading.findIndex((value) => !isInRange(value, player)));
    const [at] = strays;
    if (at === undefined || strays.includes(-1)) return undefined;
    // Most of them must be faces, or these numbers are something else.
    const reading = partial[0] as number[];
    if (reading.filter((value) => !isInRange(value, player)).length > reading.length / 3) return undefined;
    return failAt(unnamed[at] as number, `the program can show ${reading[at]}`);
  }
}

/** One draw may hold a face and more besides. That can be seen to be right, but not to be wrong. */
function judgeClasses({ faces }: Player, groups: SweepGroup[], screens: Screen[]): Finding {
  return classesOf(screens, faces) !== undefined && judgeShares(groups) === "fair" ? "fair" : "unread";
}

function judgeShares(groups: SweepGroup[], values?: number[]): Finding {
  const total = groups.reduce((sum, { hits }) => sum + hits, 0);
  const mean = total / groups.length;
  // Each stretch is measured to within a point at either end. Many short ones behave like a random sample.
  const skewed = groups.findIndex(
    ({ hits, stretches }) => Math.abs(hits - mean) > Math.min(2 * stretches, 5 * Math.sqrt(mean)) + mean / 20,
  );
  if (skewed === -1) return "fair";
  const percent = (hits: number): string => `${Math.round((100 * hits) / total)}%`;
  const share = percent((groups[skewed] as SweepGroup).hits);
  return failGame(
    gameOf(groups, skewed),
    `Each value should come up ${percent(mean)} of the time, but ${values?.[skewed] ?? "the one in this game"} comes up about ${share} of the time`,
  );
}

function gameOf(groups: SweepGroup[], index: number): Game {
  return (groups[index] as SweepGroup).game;
}
