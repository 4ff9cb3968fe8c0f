import type { Game, Turn } from "./game.ts";
import type { Player } from "./player.ts";

/** Draws by what changing one does to a reply. A draw belongs to the first reply that it alters. */
export interface Effects {
  numbers: number[];
  wording: number[];
  /** Draws that have altered nothing so far, and may yet be shown. */
  unseen: number[];
}

/** Beyond this many, most draws are an animation's, and are quicker ruled out in groups. */
const MAX_TRIED_SINGLY = 12;

export async function effectsOn(player: Player, { input, from }: Turn): Promise<Effects> {
  const effects: Effects = { numbers: [], wording: [], unseen: [] };
  for (let length = from; length <= input.length; length++) {
    const { numbers, wording, unseen } = await effectsOnReply(player, input.slice(0, length));
    effects.numbers.push(...numbers);
    effects.wording.push(...wording);
    effects.unseen = unseen;
  }
  return effects;
}

function effectsOnReply(player: Player, input: string[]): Promise<Effects> {
  return player.remember(["effects", input], async () => {
    const baseline = await player.baseline(input);
    const effects: Effects = { numbers: [], wording: [], unseen: [] };
    if (!baseline.complete || baseline.observation.ending.kind === "overLimit") return effects;

    const earlier = input.length === 0 ? [] : (await effectsOnReply(player, input.slice(0, -1))).unseen;
    const fresh = baseline.draws(input.length);
    const expected = baseline.screen(input.length);
    let groups = [earlier, ...(fresh.length > MAX_TRIED_SINGLY ? [fresh] : fresh.map((index) => [index]))].filter(
      (group) => group.length > 0,
    );
    while (groups.length > 0) {
      const games = await player.changed(
        input,
        groups.map((indexes) => ({ indexes, draw: "opposite" })),
      );
      groups = groups.flatMap((group, index) => {
        const screen = (games[index] as Game).screen(input.length);
        if (screen.text === expected.text) effects.unseen.push(...group);
        else if (group.length > 1) return [group.slice(0, group.length >> 1), group.slice(group.length >> 1)];
        else effects[String(screen.numbers) === String(expected.numbers) ? "wording" : "numbers"].push(...group);
        return [];
      });
    }
    return effects;
  });
}
