import { PASSED, type Verdict } from "../../model/verdict.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { failure } from "../shared/ending.ts";
import { judgeGuesses } from "./guesses.ts";
import { findOpening, type Opening } from "./opening.ts";
import { inReview, Player, Settled } from "./player.ts";
import { judgeRandomSecret } from "./random-secret.ts";
import type { Game, GuessingCase } from "./read.ts";
import { judgeReplays } from "./replay.ts";
import { fixSecret } from "./secret.ts";

export async function judgeGuessing({ game, ...rules }: GuessingCase, built: BuiltSubmission): Promise<Verdict> {
  const player = new Player(rules, built);
  let opening: Opening | undefined;
  let verdict: Verdict | undefined;
  try {
    opening = await findOpening(player);
    verdict = await (game === undefined ? judgeRandomSecret(player, opening) : judgeGame(game, player, opening));
  } catch (error) {
    if (!(error instanceof Settled)) throw error;
    verdict = error.verdict;
  }
  if (verdict?.status !== "failed" || !opening?.mayChangeRules) return verdict ?? PASSED;
  const doubt = inReview("labgrade had to guess its answer to a question before the game");
  return { ...verdict, ...doubt, message: `${doubt.message} ${verdict.message}` };
}

async function judgeGame(game: Game, player: Player, opening: Opening): Promise<Verdict | undefined> {
  const { answers, drawn, withoutHint } = opening;
  if (drawn === 0) {
    const played = await player.play({ input: [...answers, ...game.guesses] });
    return player.shown(inReview("The program draws no random number, which leaves no way to fix its secret"), played);
  }
  if (withoutHint !== undefined) {
    const what = "A wrong guess gets the same reply whether it is too high or too low";
    return player.shown(failure(what), withoutHint);
  }
  const { point, copies } = await fixSecret(game.secret, player, opening);
  const round = { ...game, before: answers, first: answers.length, script: player.scriptAt(point, copies) };
  const verdict = await judgeGuesses(round, player);
  return verdict === undefined && game.replays ? judgeReplays(round, player, opening) : verdict;
}
