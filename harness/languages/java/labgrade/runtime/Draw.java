package labgrade.runtime;

/** One random number, as in `model/dice.ts`. */
record Draw(double point, int sides) {
  /**
   * This share of each face's range, at its low end, gives negative numbers, which exposes a missing `abs`. Midpoints
   * stay positive.
   */
  private static final double NEGATIVE_SHARE = 0.4;

  /** A whole number below `range` that gives the draw's face both when scaled down and modulo the sides. */
  long below(double range) {
    long scaled = (long) (point * range) ^ lowBits(range);
    if (sides == 0 || range < 2.0 * sides * sides) return scaled;
    long face = (long) (point * sides);
    long near = scaled - (scaled % sides) + face;
    if ((double) near * sides < face * range) return near + sides;
    return (double) near * sides >= (face + 1) * range ? near - sides : near;
  }

  /** A whole number of either sign whose magnitude is below `range`. */
  long signed(double range) {
    if (sides == 0) return (long) ((2 * point - 1) * range) ^ lowBits(range);
    return (point * sides) % 1 < NEGATIVE_SHARE ? -below(range) : below(range);
  }

  /** A point has too few digits to fill a `long`, which would then always be even. */
  private long lowBits(double range) {
    long step = Long.highestOneBit((long) (range / 0x1p32));
    return step == 0 ? 0 : Dice.scramble(Double.doubleToLongBits(point)) & (step - 1);
  }
}
