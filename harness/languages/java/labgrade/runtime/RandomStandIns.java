package labgrade.runtime;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Stand-ins for the JDK's static methods that use randomness. */
public final class RandomStandIns {

  private RandomStandIns() {}

  public static double random() {
    return RunContext.get().dice.shared().nextDouble();
  }

  public static RandomGenerator generator() {
    return new Random();
  }

  public static RandomGenerator generator(String algorithm) {
    return new Random();
  }

  public static RandomGenerator generator(long seed) {
    return new Random(seed);
  }

  public static UUID randomUUID() {
    Dice dice = RunContext.get().dice;
    return new UUID((dice.nextSeed() & ~0xf000L) | 0x4000L, (dice.nextSeed() >>> 2) | Long.MIN_VALUE);
  }

  public static void shuffle(List<?> list) {
    shuffle(list, RunContext.get().dice.shared());
  }

  /** With scripted dice, one draw picks the first item, and every item can land in every position for some face. */
  public static <T> void shuffle(List<T> list, RandomGenerator generator) {
    Dice dice = RunContext.get().dice;
    if (!dice.scripted || list.size() < 2) {
      for (int i = list.size(); i > 1; i--) Collections.swap(list, i - 1, generator.nextInt(i));
      return;
    }
    List<Integer> order = new ArrayList<>();
    for (int i = 0; i < list.size(); i++) order.add(i);
    Collections.shuffle(order, new java.util.Random(Dice.scramble(dice.count())));
    Collections.rotate(order, -order.indexOf(generator.nextInt(list.size())));
    List<T> items = new ArrayList<>(list);
    // Sorting first makes a draw pick the same item, whatever earlier shuffles did to the list.
    if (hasPlainOrder(items)) items.sort(null);
    for (int i = 0; i < items.size(); i++) list.set(i, items.get(order.get(i)));
  }

  private static boolean hasPlainOrder(List<?> items) {
    for (Object item : items) {
      boolean plain = item instanceof Integer || item instanceof String || item instanceof Enum;
      if (!plain || item.getClass() != items.get(0).getClass()) return false;
    }
    return true;
  }
}
