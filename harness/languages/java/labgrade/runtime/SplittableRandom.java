package labgrade.runtime;

/** Stands in for `java.util.SplittableRandom`. */
public final class SplittableRandom extends Random {

  private static final long serialVersionUID = 1;

  public SplittableRandom() {}

  public SplittableRandom(long seed) {
    real = new java.util.SplittableRandom(seed);
  }

  public SplittableRandom split() {
    SplittableRandom other = new SplittableRandom();
    if (real instanceof java.util.SplittableRandom seeded) other.real = seeded.split();
    return other;
  }
}
