package labgrade.runtime;

import java.security.NoSuchAlgorithmException;

/** Stands in for `java.security.SecureRandom`, to which a seed only adds entropy. */
public class SecureRandom extends Random {

  private static final long serialVersionUID = 1;

  public SecureRandom() {}

  public SecureRandom(byte[] seed) {}

  public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
    return new SecureRandom();
  }

  public static SecureRandom getInstanceStrong() throws NoSuchAlgorithmException {
    return new SecureRandom();
  }

  @Override
  public void setSeed(long seed) {
    // Only the constructor's seed counts.
    if (real == null) super.setSeed(seed);
  }

  public void setSeed(byte[] seed) {}

  public byte[] generateSeed(int length) {
    byte[] seed = new byte[length];
    new java.util.Random(RunContext.get().dice.nextSeed()).nextBytes(seed);
    return seed;
  }
}
