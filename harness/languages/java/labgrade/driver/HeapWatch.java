package labgrade.driver;

/**
 * Tells whether a run is filling the heap. Doing that with small objects can take longer than the time limit, but
 * memory is still the cause. A loop that merely holds a large table stops growing, and so is not blamed on memory.
 */
final class HeapWatch {

  private static final int QUIET_POLLS = 8;

  private long mark;
  private int pollsSinceGrowth = QUIET_POLLS;

  /** Is called at each poll. No poll takes place during a collection, so a long one doesn't count as a pause. */
  boolean isFilling() {
    Runtime heap = Runtime.getRuntime();
    long used = heap.totalMemory() - heap.freeMemory();
    // Garbage alone never takes a third of the heap.
    if (used > heap.maxMemory() / 3 && used > mark + heap.maxMemory() / 32) {
      mark = used;
      pollsSinceGrowth = 0;
    } else {
      pollsSinceGrowth++;
    }
    return pollsSinceGrowth < QUIET_POLLS;
  }
}
