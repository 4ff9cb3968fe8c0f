package labgrade.runtime;

/** Stands in for `java.util.concurrent.ThreadLocalRandom`. */
public final class ThreadLocalRandom extends Random {

  private static final long serialVersionUID = 1;

  private ThreadLocalRandom() {}

  public static ThreadLocalRandom current() {
    return new ThreadLocalRandom();
  }

  @Override
  public void setSeed(long seed) {
    if (real != null) throw new UnsupportedOperationException();
    super.setSeed(seed);
  }
}
