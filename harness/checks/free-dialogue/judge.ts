import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import { givenFilesOf } from "../shared/files.ts";
import type { Game, Turn } from "./game.ts";
import { type GameVerdict, reviewGame } from "./game-verdict.ts";
import { findOpening } from "./opening.ts";
import { Player } from "./player.ts";
import { answer, DIRECT, questionAt } from "./question.ts";
import type { FreeDialogueCase } from "./read.ts";
import { walk } from "./walk.ts";
import { judgeFiles } from "./writes.ts";

const QUESTIONS_SURVEYED = 3;

/** Finds each draw in the output by changing it and seeing what else changes, so that wording doesn't matter. */
export async function judgeFreeDialogue(one: FreeDialogueCase, built: BuiltSubmission): Promise<Verdict> {
  const player = Player.of(one, built);
  const opening = await findOpening(player);
  let found = "verdict" in opening ? opening : await walk(player, opening, one.turns);
  if (found === undefined) return judgeFiles(one, "verdict" in opening ? [] : opening.input, built);
  if (found.verdict.status === "blocked") return found.verdict;
  if (found.verdict.status === "failed")
    found = await confirm(player, found, "verdict" in opening ? undefined : opening);
  const { observation, run } = found.game;
  return withEvidence(found.verdict, {
    steps: commandOf(one, built),
    transcript: transcriptOf(observation, run.input),
    files: givenFilesOf(run, built),
  });
}

/** A fail stands only if it happens again, and rests on no guess. */
async function confirm(player: Player, found: GameVerdict, opening: Turn | undefined): Promise<GameVerdict> {
  const { game, verdict } = found;
  const reason = (await isRepeatable(player, game))
    ? opening && (await reasonToDoubt(player, opening))
    : "it prints something else each time, even with the same draws";
  return reason === undefined ? found : reviewGame(game, `${verdict.message} But ${reason}`);
}

async function isRepeatable(player: Player, game: Game): Promise<boolean> {
  if (game.broke) return true;
  return (await player.again(game.run)).screen(0).text === game.screen(0).text;
}

/** Plays a plain game, to see whether the program goes beyond what the spec describes. */
async function reasonToDoubt(player: Player, opening: Turn): Promise<string | undefined> {
  const guessed = "labgrade had to guess at a question of the program's own";
  if (opening.input.length > 0) return guessed;
  let { input } = opening;
  for (let asked = 0; asked < QUESTIONS_SURVEYED; asked++) {
    const question = await questionAt(player, input);
    if (question.kind !== "known") break;
    if (question.route !== DIRECT) return guessed;
    const [two, three] = question.effect;
    // One die too many, or the same number whatever is typed, is a mistake. Whole further hands look deliberate.
    if (two > 3 && three > 3 && two !== three)
      return "it shows further draws, perhaps for another player or a new game";
    ({ input } = answer(input, DIRECT, "2"));
  }
  return undefined;
}
