import type { FreeDialogueTest } from "../../model/check.ts";
import { PASSED, type Verdict } from "../../model/verdict.ts";
import { withEvidence } from "../ending.ts";
import { transcriptOf } from "../evidence.ts";
import { commandOf } from "../program.ts";
import type { Work } from "../work.ts";
import type { Game, Turn } from "./game.ts";
import { findOpening } from "./opening.ts";
import { Player } from "./player.ts";
import { answer, DIRECT, questionAt } from "./question.ts";
import { walk } from "./walk.ts";
import { doubt, type Witness } from "./witness.ts";

const QUESTIONS_SURVEYED = 3;

/** A dialogue in any wording. A draw is found by changing it, and seeing what changes in the output. */
export async function judgeFreeDialogue(test: FreeDialogueTest, work: Work): Promise<Verdict> {
  const player = Player.of(test, work);
  const opening = await findOpening(player);
  let witness = "verdict" in opening ? opening : await walk(player, opening, test.turns);
  if (witness === undefined) return PASSED;
  if (witness.verdict.status === "blocked") return witness.verdict;
  if (witness.verdict.status === "failed")
    witness = await confirm(player, witness, "verdict" in opening ? undefined : opening);
  const { observation, run } = witness.game;
  return withEvidence(witness.verdict, {
    steps: commandOf(test, work),
    transcript: transcriptOf(observation, run.input),
  });
}

/** A fail stands only if it happens again, and rests on no guess. */
async function confirm(player: Player, witness: Witness, opening: Turn | undefined): Promise<Witness> {
  const { game, verdict } = witness;
  const reason = (await isRepeatable(player, game))
    ? opening && (await reasonToDoubt(player, opening))
    : "it prints something else each time, even with the same draws";
  return reason === undefined ? witness : doubt(game, `${verdict.message} But ${reason}`);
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
    // One too many, or the same whatever is typed, is a slip. Whole further hands look deliberate.
    if (two > 3 && three > 3 && two !== three)
      return "it shows further draws, perhaps for another player or a new game";
    ({ input } = answer(input, DIRECT, "2"));
  }
  return undefined;
}
