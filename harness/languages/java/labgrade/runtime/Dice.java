package labgrade.runtime;

import java.util.ArrayList;
import java.util.List;
import labgrade.json.Json;

/** A run's randomness: its scripted dice if it has any, the seeds for unseeded generators, and the log of its draws. */
public final class Dice {

  private static final int MAX_DRAWS_LOGGED = 1000;

  final boolean scripted;
  private final List<Json> draws;
  private final Json rest;
  private final List<Object> log = new ArrayList<>();
  private long count;
  private int restState;
  private long seeds;
  private Random shared;

  Dice(Json script, long launch) {
    scripted = script.exists();
    draws = scripted ? script.items("draws") : List.of();
    rest = scripted ? script.get("rest") : script;
    if (rest.exists()) restState = (int) (long) rest.number("seed");
    seeds = scramble(launch);
  }

  public synchronized List<Object> log() {
    return new ArrayList<>(log);
  }

  public synchronized long count() {
    return count;
  }

  /** The script's next draw, for code that asked for one of `bound` values, or 0. */
  synchronized Draw take(double bound) {
    Draw draw;
    if (count < draws.size()) {
      Json next = draws.get((int) count);
      draw = new Draw(next.number("point"), (int) next.number("sides"));
    } else if (rest.exists()) {
      draw = seededDraw((int) rest.number("sides"));
    } else {
      throw RunContext.endCurrent("kind", "outOfDice");
    }
    note(draw.point(), bound);
    return draw;
  }

  synchronized void note(double point, double bound) {
    if (count++ < MAX_DRAWS_LOGGED) log.add(Json.object("point", point, "sides", (long) bound));
  }

  synchronized long nextSeed() {
    return scramble(++seeds);
  }

  /** The generator behind `Math.random()`. */
  synchronized Random shared() {
    if (shared == null) shared = new Random();
    return shared;
  }

  /** Neighbouring seeds give `java.util.Random` nearly the same first draw. */
  static long scramble(long seed) {
    return new java.util.SplittableRandom(seed).nextLong();
  }

  /** The stream of `seededDraws` in `model/dice.ts`. */
  private Draw seededDraw(int sides) {
    restState += 0x9e3779b9;
    int bits = (restState ^ (restState >>> 16)) * 0x85ebca6b;
    bits = (bits ^ (bits >>> 13)) * 0xc2b2ae35;
    double point = (Integer.toUnsignedLong(bits ^ (bits >>> 16)) + 0.5) / 0x1p32;
    return new Draw(sides == 0 ? point : (Math.floor(point * sides) + 0.5) / sides, sides);
  }
}
