import type { Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { withEvidence } from "../shared/ending.ts";
import { commandOf, transcriptOf } from "../shared/evidence.ts";
import { givenFilesOf } from "../shared/files.ts";
import { follow } from "./follow.ts";
import type { Game } from "./game.ts";
import { type GameVerdict, reviewGame } from "./game-verdict.ts";
import { Player } from "./player.ts";
import type { FreeDialogueCase } from "./read.ts";
import { judgeFiles } from "./writes.ts";

/** Finds each draw in the output by changing it and seeing what else changes, so that wording doesn't matter. */
export async function judgeFreeDialogue(one: FreeDialogueCase, built: BuiltSubmission): Promise<Verdict> {
  const player = Player.of(one, built);
  const { played, found, doubt } = await follow(player, one.turns);
  if (found === undefined) return judgeFiles(one, played[0].input, built);
  if (found.verdict.status === "blocked") return found.verdict;
  const { verdict, game } = found.verdict.status === "failed" ? await confirm(player, found, doubt) : found;
  return withEvidence(verdict, {
    steps: commandOf(one, built),
    transcript: transcriptOf(game.observation, game.run.input),
    files: givenFilesOf(game.run, built),
  });
}

/** A fail stands only if it happens again, and rests on no guess. */
async function confirm(player: Player, found: GameVerdict, doubt: string | undefined): Promise<GameVerdict> {
  const { game, verdict } = found;
  const reason = (await isRepeatable(player, game))
    ? doubt
    : "it prints something else each time, even with the same draws";
  return reason === undefined ? found : reviewGame(game, `${verdict.message} But ${reason}`);
}

async function isRepeatable(player: Player, game: Game): Promise<boolean> {
  if (game.broke) return true;
  return (await player.again(game.run)).screen(0).text === game.screen(0).text;
}
