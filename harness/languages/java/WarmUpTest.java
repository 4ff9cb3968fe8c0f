import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.*;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.*;

/** Uses what suites use, so that JUnit's classes for it can be archived for a quick start. */
@DisplayName("A suite")
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WarmUpTest {

  @BeforeAll
  @AfterAll
  static void once() {}

  @BeforeEach
  @AfterEach
  void each() {}

  @Test
  @Order(1)
  @Timeout(60)
  void asserts() {
    assertThrows(IllegalArgumentException.class, () -> new WarmUp(0));
    assertArrayEquals(new int[] { 1 }, new int[] { 1 });
    assertAll(() -> assertTrue(true), () -> assertFalse(false), () -> assertNotNull(""), () -> assertNotEquals(1, 2));
    assertEquals(List.of(), new WarmUp(6).faces());
  }

  @ParameterizedTest
  @ValueSource(ints = { 1, 2 })
  void values(int sides) {
    new WarmUp(sides);
  }

  @ParameterizedTest
  @CsvSource("1,a")
  @MethodSource("rows")
  void columns(int number, String text) {}

  static Stream<Arguments> rows() {
    return Stream.of(Arguments.of(1, "a"));
  }

  @Nested
  class Group {

    @RepeatedTest(1)
    void repeated() {}
  }
}
