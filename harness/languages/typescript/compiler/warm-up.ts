/**
 * This program is built once before the compiler image is saved. It uses what beginners' programs use, so the image
 * holds the compiled code and parsed types for those features. It avoids Node's types, which would slow every
 * start.
 */
export const WARM_UP_SOURCE = `export enum Mood { GOOD = "GOOD", BAD = "BAD" }

interface Sized<T> { size(other: T): number }

/** A die. */
export abstract class Base implements Sized<Base> {
  protected index = 0;
  abstract size(): number;
  equals(other: unknown): boolean {
    return other instanceof Base && other.constructor === this.constructor && !(other.index < 0);
  }
}

export class WarmUp extends Base {
  readonly #faces: number[];
  private last: Mood[] | null = null;

  constructor(faces: Iterable<number> = new Set([1, 2]), sides?: number) {
    super();
    if (sides !== undefined && sides < 2) throw new RangeError(\`Too few: \${sides}\`);
    this.#faces = Array.from({ length: 2 }, (_, index) => index).concat([...faces]);
  }

  override size(): number {
    for (const mood of Object.values(Mood)) {
      switch (mood) {
        case Mood.GOOD: this.last?.push(mood); break;
        default: for (let turn = 0; turn < 2; turn++) this.index += Math.floor(Math.random() * 6);
      }
    }
    return this.#faces.map((face) => face ** 2).reduce((sum, face) => sum + face, 0);
  }
}

async function main(): Promise<void> {
  const answer = new Promise<string>((resolve) => resolve("n"));
  try {
    while ((await answer).trim() !== "n") console.log("Size " + new WarmUp().size());
  } catch (error) {
    console.error(error as Error);
  }
}

main();
`;
