import { type Draw, type Script, seedAfter, seededDraws } from "../../model/dice.ts";
import type { Run } from "../../model/run.ts";
import type { BuiltSubmission } from "../built-submission.ts";
import { Game } from "./game.ts";
import type { FreeDialogueCase } from "./read.ts";

/** The same draw, put in the place of each of these draws of the baseline. */
export interface Change {
  indexes: number[];
  draw: Draw | "opposite";
}

const players = new WeakMap<BuiltSubmission, Map<string, Player>>();

/** Plays one program over and over, against a baseline of mixed faces, and remembers what it learns. */
export class Player {
  readonly built: BuiltSubmission;
  readonly lowest: number;
  readonly faces: number;
  readonly #task: Run["task"];
  readonly #files: Run["files"];
  readonly #seed: number;
  readonly #memory = new Map<string, Promise<unknown>>();

  /** Checks of one program share a player, since most of their runs are the same. */
  static of(one: FreeDialogueCase, built: BuiltSubmission): Player {
    const known = players.get(built) ?? new Map<string, Player>();
    const key = JSON.stringify([one.program, one.args, one.random, one.files]);
    const player = known.get(key) ?? new Player(one, built);
    players.set(built, known.set(key, player));
    return player;
  }

  private constructor({ program, args, random, files }: FreeDialogueCase, built: BuiltSubmission) {
    this.built = built;
    this.lowest = random.from;
    this.faces = random.to - random.from + 1;
    this.#task = { kind: "program", name: program, args };
    this.#files = files;
    this.#seed = mixedSeed(this.faces);
  }

  remember<Value>(key: unknown[], find: () => Promise<Value>): Promise<Value> {
    const text = JSON.stringify(key);
    const value = (this.#memory.get(text) as Promise<Value> | undefined) ?? find();
    this.#memory.set(text, value);
    return value;
  }

  baseline(input: string[]): Promise<Game> {
    return this.remember(["baseline", input], () => this.again(this.#runOf(input, 1, this.#scriptOf([]))));
  }

  /** A game for each change, or for each list of changes that are made together. */
  changed(input: string[], changes: (Change | Change[])[]): Promise<Game[]> {
    return this.#play(changes.map((change) => this.#runOf(input, 1, this.#scriptOf([change].flat()))));
  }

  unscripted(input: string[], launches: number): Promise<Game[]> {
    return this.remember(["unscripted", input, launches], () =>
      this.#play(Array.from({ length: launches }, (_, index) => this.#runOf(input, index + 1))),
    );
  }

  async again(run: Run): Promise<Game> {
    return (await this.#play([run]))[0] as Game;
  }

  /** A game for each run. One that passes a limit stands in for those after it. */
  async #play(runs: Run[]): Promise<Game[]> {
    const observations = runs.length === 0 ? [] : await this.built.run(runs);
    const games = observations.map((observation, index) => new Game(runs[index] as Run, observation));
    return runs.map((_, index) => (games[index] ?? games.at(-1)) as Game);
  }

  #runOf(input: string[], launch: number, script?: Script): Run {
    return { task: this.#task, input, afterInput: "wait", launch, script, files: this.#files };
  }

  #scriptOf(changes: Change[]): Script {
    const { faces: sides } = this;
    const length = Math.max(-1, ...changes.flatMap(({ indexes }) => indexes)) + 1;
    const draws = Array.from({ length }, seededDraws(this.#seed, sides));
    for (const { indexes, draw } of changes) {
      for (const index of indexes) {
        // Far enough to alter even a die with too few faces, and off the middle, where multiples of the sides alias.
        const point = ((draws[index]?.point ?? 0) + (Math.floor(sides / 2) + 0.23) / sides) % 1;
        draws[index] = draw === "opposite" ? { point, sides } : draw;
      }
    }
    return { draws, rest: { seed: seedAfter(this.#seed, draws.length), sides } };
  }
}

/** The first seed whose opening faces all differ, so that the baseline is no special hand. */
function mixedSeed(faces: number): number {
  const length = Math.min(faces, 5);
  for (let seed = 1; ; seed++) {
    if (new Set(Array.from({ length }, seededDraws(seed, faces)).map(({ point }) => point)).size === length)
      return seed;
  }
}
