import { quote } from "../shared/quote.ts";
import type { GameVerdict } from "./game-verdict.ts";

/** Every check that types an answer which the program won't take fails for that one reason, whatever it is about. */
export function asRefusal(found: GameVerdict, typed: string): GameVerdict {
  const obstacle = `The program draws nothing for the answer ${quote(typed)}`;
  return { ...found, verdict: { ...found.verdict, cause: obstacle, obstacle } };
}
