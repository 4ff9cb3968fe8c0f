package labgrade.runtime;

import java.util.random.RandomGenerator;

/** Stands in for `java.util.Random`. Under a script each call takes one draw. Otherwise it gives the real sequence. */
public class Random extends RandomStreams {

  private static final long serialVersionUID = 1;

  /** The JDK's own generator. It is a separate object, so that its internal calls are not logged as draws. */
  @SuppressWarnings("serial")
  RandomGenerator real = new java.util.Random(0) {
    @Override
    protected int next(int bits) {
      return nextPlainly(bits);
    }
  };

  private boolean plainly;

  public Random() {
    this(dice().nextSeed());
  }

  public Random(long seed) {
    super(seed);
  }

  @Override
  public int nextInt() {
    if (dice().scripted) return (int) dice().take(0).signed(0x1p31);
    return (int) noted(real.nextInt(), Integer.MIN_VALUE, 0x1p32, 0);
  }

  @Override
  public long nextLong() {
    if (dice().scripted) return dice().take(0).signed(0x1p63);
    return noted(real.nextLong(), Long.MIN_VALUE, 0x1p64, 0);
  }

  // The real generator is called even with scripted dice, because it is what rejects a bad bound.

  @Override
  public int nextInt(int bound) {
    return (int) whole(real.nextInt(bound), 0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) whole(real.nextInt(origin, bound), origin, bound);
  }

  @Override
  public long nextLong(long bound) {
    return whole(real.nextLong(bound), 0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    return whole(real.nextLong(origin, bound), origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return whole(real.nextBoolean() ? 1 : 0, 0, 2) == 1;
  }

  @Override
  public double nextDouble() {
    return fraction(real.nextDouble(), 0, 1);
  }

  @Override
  public double nextDouble(double bound) {
    return fraction(real.nextDouble(bound), 0, bound);
  }

  @Override
  public double nextDouble(double origin, double bound) {
    return fraction(real.nextDouble(origin, bound), origin, bound);
  }

  @Override
  public float nextFloat() {
    return single(real.nextFloat(), 0, 1);
  }

  @Override
  public float nextFloat(float bound) {
    return single(real.nextFloat(bound), 0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    return single(real.nextFloat(origin, bound), origin, bound);
  }

  @Override
  public double nextGaussian() {
    return normal(real.nextGaussian(), 0, 1);
  }

  @Override
  public double nextGaussian(double mean, double deviation) {
    return normal(real.nextGaussian(mean, deviation), mean, deviation);
  }

  @Override
  public void nextBytes(byte[] bytes) {
    real.nextBytes(bytes);
    for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) whole(bytes[i] & 0xff, 0, 256);
  }

  @Override
  public synchronized void setSeed(long seed) {
    super.setSeed(seed);
    // This discards a cached Gaussian value. The superclass's constructor calls it before the generator exists.
    if (real instanceof java.util.Random generator) generator.setSeed(seed);
  }

  /** A subclass may call this for a draw, or override it to replace the source of bits. */
  @Override
  protected synchronized int next(int bits) {
    int value = super.next(bits);
    return plainly ? value : (int) whole(Integer.toUnsignedLong(value), 0, 1L << bits);
  }

  private synchronized int nextPlainly(int bits) {
    plainly = true;
    try {
      return next(bits);
    } finally {
      plainly = false;
    }
  }

  private static long whole(long value, long origin, long bound) {
    double range = bound - origin > 0 ? bound - origin : (double) bound - origin;
    return dice().scripted
      ? Math.min(origin + dice().take(range).below(range), bound - 1)
      : noted(value, origin, range, range);
  }

  private static long noted(long value, long origin, double range, double bound) {
    dice().note(((double) value - origin + 0.5) / range, bound);
    return value;
  }

  private static double fraction(double value, double origin, double bound) {
    if (dice().scripted) return origin + dice().take(0).point() * (bound - origin);
    dice().note((value - origin) / (bound - origin), 0);
    return value;
  }

  private static float single(float value, float origin, float bound) {
    return Math.min((float) fraction(value, origin, bound), Math.nextDown(bound));
  }

  /** The logistic curve is within 0.01 of the normal distribution, and is easy to invert. */
  private static double normal(double value, double mean, double deviation) {
    double point = fraction(deviation == 0 ? 0.5 : 1 / (1 + Math.exp((-1.702 * (value - mean)) / deviation)), 0, 1);
    return dice().scripted ? mean + (deviation * Math.log(point / (1 - point))) / 1.702 : value;
  }

  private static Dice dice() {
    return RunContext.get().dice;
  }
}
