package labgrade.junit;

import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Makes a driver load JUnit before it is ready, so that the first case doesn't pay for that from its time limit. */
final class WarmUp {

  @Test
  void plain() {
    Assertions.assertEquals(1, 2);
  }

  @ParameterizedTest
  @ValueSource(ints = 1)
  void rows(int row) {}
}
