package labgrade.runtime;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * A generator's streams, which take one draw for each element. The JDK's own would take several and scale them itself.
 */
public abstract class RandomStreams extends java.util.Random {

  private static final long serialVersionUID = 1;

  RandomStreams(long seed) {
    super(seed);
  }

  @Override
  public IntStream ints(long size) {
    return steps(size, true).mapToInt(step -> nextInt());
  }

  @Override
  public IntStream ints(long size, int origin, int bound) {
    return steps(size, origin < bound).mapToInt(step -> nextInt(origin, bound));
  }

  @Override
  public IntStream ints(int origin, int bound) {
    return ints(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public IntStream ints() {
    return ints(Long.MAX_VALUE);
  }

  @Override
  public LongStream longs(long size) {
    return steps(size, true).map(step -> nextLong());
  }

  @Override
  public LongStream longs(long size, long origin, long bound) {
    return steps(size, origin < bound).map(step -> nextLong(origin, bound));
  }

  @Override
  public LongStream longs(long origin, long bound) {
    return longs(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public LongStream longs() {
    return longs(Long.MAX_VALUE);
  }

  @Override
  public DoubleStream doubles(long size) {
    return steps(size, true).mapToDouble(step -> nextDouble());
  }

  @Override
  public DoubleStream doubles(long size, double origin, double bound) {
    return steps(size, origin < bound).mapToDouble(step -> nextDouble(origin, bound));
  }

  @Override
  public DoubleStream doubles(double origin, double bound) {
    return doubles(Long.MAX_VALUE, origin, bound);
  }

  @Override
  public DoubleStream doubles() {
    return doubles(Long.MAX_VALUE);
  }

  private static LongStream steps(long size, boolean ordered) {
    if (size < 0) throw new IllegalArgumentException("size must be non-negative");
    if (!ordered) throw new IllegalArgumentException("bound must be greater than origin");
    return LongStream.range(0, size);
  }
}
