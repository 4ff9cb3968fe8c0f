import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Scanner;
import java.util.stream.Collectors;

/** Uses what beginners' programs use, so that the JDK's classes for it can be archived for a quick start. */
public class WarmUp implements Comparable<WarmUp> {

  private static final Random RANDOM = new Random();

  private final int sides;

  enum Mood {
    GOOD,
    BAD,
  }

  public WarmUp(int sides) {
    if (sides < 2) throw new IllegalArgumentException("Too few sides: " + sides);
    this.sides = sides;
  }

  public WarmUp(Collection<Integer> values) {
    int[] copy = values.stream().mapToInt(Integer::intValue).toArray();
    Integer[] boxed = new Integer[copy.length];
    Arrays.setAll(boxed, index -> copy[index]);
    sides = (int) Math.pow(new HashSet<>(Arrays.asList(boxed)).size(), 2) + Objects.hash(values);
  }

  /**
   * Rolls.
   *
   * @return some faces
   */
  public List<Integer> faces() {
    List<Integer> faces = new ArrayList<>();
    for (Mood mood : Mood.values()) {
      switch (mood) {
        case GOOD -> faces.add(RANDOM.nextInt(sides) + 1);
        default -> faces.add((int) (Math.random() * sides) + 1);
      }
    }
    return faces;
  }

  @Override
  public int compareTo(WarmUp other) {
    return Integer.compare(sides, other.sides);
  }

  public static void main(String[] args) throws IOException {
    try (Scanner in = new Scanner(System.in)) {
      int count = in.nextInt() + Integer.parseInt(new BufferedReader(new InputStreamReader(System.in)).readLine());
      System.out.printf("%d %s %.1f%n", count, Arrays.toString(RANDOM.ints(count, 1, 7).sorted().toArray()), 0.5);
      System.out.println(
        new WarmUp(6)
          .faces()
          .stream()
          .map(face -> "" + face)
          .collect(Collectors.joining(" "))
      );
      try {
        new Scanner("many").nextInt();
      } catch (InputMismatchException | NumberFormatException mistake) {
        System.out.println("Type a number. ".repeat(2).split(" ")[0].matches("\\d+"));
      }
      while (!in.nextLine().trim().equalsIgnoreCase("n")) System.out.print("Again? ");
    }
  }
}
