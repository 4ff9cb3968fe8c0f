/** A player's letter tiles in a word game. */
export class Rack {
  private letters = "";

  /** Adds a tile at the end. A rack holds seven at most. */
  add(letter: string): void {
    // BEGIN SOLUTION
    if (this.letters.length >= 7) {
      throw new RangeError("The rack is full.");
    }
    this.letters += letter;
    // STARTER: // TODO
    // END SOLUTION
  }

  /** Takes out the first tile with this letter, and tells whether there was one. */
  remove(letter: string): boolean {
    // BEGIN SOLUTION
    const place = this.letters.indexOf(letter);
    if (place < 0) {
      return false;
    }
    this.letters = this.letters.slice(0, place) + this.letters.slice(place + 1);
    return true;
    // STARTER: return false; // TODO
    // END SOLUTION
  }

  /** Returns 1 point for each vowel, and 3 for each other letter. */
  score(): number {
    let points = 0;
    // BEGIN SOLUTION
    for (const letter of this.letters) {
      points += "AEIOU".includes(letter) ? 1 : 3;
    }
    // STARTER: // TODO
    // END SOLUTION
    return points;
  }

  toString(): string {
    return this.letters;
  }
}
