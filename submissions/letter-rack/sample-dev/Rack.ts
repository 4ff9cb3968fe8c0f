// Dev Sample, whose rack takes eight tiles, and who tests only the score
export class Rack {
  #tiles: string[] = [];

  add(letter: string) {
    if (this.#tiles.length > 7) throw new RangeError("The rack is full.");
    this.#tiles.push(letter);
  }

  remove(letter: string) {
    const at = this.#tiles.indexOf(letter);
    return at >= 0 && this.#tiles.splice(at, 1).length === 1;
  }

  score() {
    return this.#tiles.reduce((sum, tile) => sum + (/[AEIOU]/.test(tile) ? 1 : 3), 0);
  }

  toString() {
    return this.#tiles.join("");
  }
}
