import { seededDraws } from "../../model/dice.ts";
import type { Game, Turn } from "./game.ts";
import type { Player } from "./player.ts";

/** The games that showed one and the same reply. */
export interface SweepGroup {
  game: Game;
  hits: number;
  /** How many separate stretches of the range led to it. */
  stretches: number;
}

export interface Sweep {
  /** In the order in which the rising draw met them. */
  groups: SweepGroup[];
  /** How many different wordings there were. */
  wordings: number;
  /** How many different lists of numbers there were. */
  numberings: number;
  /** Whether some values were thrown away and drawn again. Those are left out. */
  redraws: boolean;
  broken?: Game;
}

/** Moves some draws together through their whole range, with `perFace` points to each face's share of it. */
export function sweep(player: Player, turn: Turn, indexes: number[], perFace: number): Promise<Sweep> {
  return player.remember(["sweep", turn, indexes, perFace], async () => {
    const length = perFace * player.faces;
    // Evenly spaced points would alias with arithmetic such as floor(u * 600) % 6.
    const jitter = seededDraws(length, 0);
    const draws = Array.from({ length }, (_, step) => ({ point: (step + jitter().point) / length, sides: 0 }));
    const games = await player.changed(
      turn.input,
      draws.map((draw) => ({ indexes, draw })),
    );
    const drawn = (await player.baseline(turn.input)).draws(0).length;
    const kept = games.filter((game) => !game.broke && game.draws(0).length === drawn);

    const groups = new Map<string, SweepGroup>();
    let previous: SweepGroup | undefined;
    for (const game of kept) {
      const key = game.screen(turn.from).text;
      const group = groups.get(key) ?? { game, hits: 0, stretches: 0 };
      groups.set(key, group);
      group.hits += 1;
      if (group !== previous) group.stretches += 1;
      previous = group;
    }
    const broken = games.find((game) => game.broke);
    const wordings = new Set(kept.map((game) => game.screen(turn.from).wording)).size;
    return {
      groups: [...groups.values()],
      wordings,
      numberings: new Set(kept.map((game) => String(game.screen(turn.from).numbers))).size,
      redraws: kept.length < games.filter((game) => !game.broke).length,
      broken,
    };
  });
}
