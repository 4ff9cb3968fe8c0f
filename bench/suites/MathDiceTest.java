import static org.junit.jupiter.api.Assertions.*;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JUnit suite that an instructor might write for Math Dice. The benchmark puts it in each student's package. */
class MathDiceTest {
  static Die showing(Die die, int face) {
    die.index = face - 1;
    return die;
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 6, 12, 100})
  void takesSides(int sides) {
    assertEquals(sides, new RegularDie(sides).sides());
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1, 101})
  void refusesSides(int sides) {
    assertThrows(IllegalArgumentException.class, () -> new RegularDie(sides));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 4, 6})
  void showsFace(int face) {
    assertEquals(face, showing(new RegularDie(), face).value());
  }

  @Test
  void specialDieTakesACollection() {
    assertEquals(20, showing(new SpecialDie(List.of(7, 20, 4)), 2).value());
  }

  @Test
  void specialDieCopiesItsArray() {
    int[] values = {7, 20};
    Die die = new SpecialDie(values);
    values[0] = 9;
    assertEquals(7, die.value());
  }

  @ParameterizedTest
  @CsvSource({"2,5,-1", "5,2,1", "3,3,0"})
  void compares(int a, int b, int sign) {
    assertEquals(sign, Integer.signum(showing(new RegularDie(), a).compareTo(showing(new RegularDie(12), b))));
  }

  @Test
  void equalsLooksAtIndexAndClass() {
    assertEquals(new SpecialDie(new int[] {1}), new SpecialDie(new int[] {2}));
    assertNotEquals(showing(new RegularDie(), 2), new RegularDie());
    assertNotEquals(new RegularDie(), new SpecialDie(new int[] {1}));
    assertNotEquals(new RegularDie(), null);
  }

  @Test
  void describesItself() {
    assertEquals("RegularDie with 8 sides (value: 3)", showing(new RegularDie(8), 3).toString());
    assertEquals("Target dice:\n  1  1\nScoring dice:\n  1  1  1\n", new MathDice().toString());
  }

  @ParameterizedTest
  @CsvSource({"2,3", "2,2", "3,4", "1,3"})
  void findsTheFirstSolution(int targets, int scoring) {
    for (long seed = 0; seed < 10; seed++) {
      Die.test(seed);
      MathDice game = new MathDice(targets, scoring);
      game.play();
      String[] lines = game.toString().split("\n");
      int product = 1;
      for (String face : lines[1].trim().split(" +")) {
        product *= Integer.parseInt(face);
      }
      String[] faces = lines[3].trim().split(" +");
      assertEquals(solve(faces, 1, Integer.parseInt(faces[0]), product), lines.length > 5 ? lines[5] : null);
    }
  }

  static String solve(String[] faces, int next, int total, int product) {
    if (next == faces.length) {
      return total == product ? "" : null;
    }
    for (Operator operator : Operator.values()) {
      String rest = solve(faces, next + 1, operator.evaluate(total, Integer.parseInt(faces[next])), product);
      if (rest != null) {
        return "  " + operator + rest;
      }
    }
    return null;
  }
}
