package labgrade.runtime;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;

/** A run's virtual time, which passes only when the code reads the clock, sleeps or waits for input. */
final class VirtualClock {

  private static final long MILLISECOND = 1_000_000;
  private static final long FIRST_LAUNCH_MILLIS = 1_736_154_000_000L;
  private static final long LAUNCH_GAP_MILLIS = 11_234_567;
  private static final long LAUNCHES = 100_003;
  /** Keeps a sleep "for ever" from overflowing the clock. */
  private static final long LONGEST_SLEEP = 365L * 24 * 3600 * 1000 * MILLISECOND;
  /** How often a sleeping thread polls before it stops waiting for a busy thread. A real sleep would end too. */
  private static final int MAX_POLLS = 200;

  final long startMillis;
  private final ThreadGroup threads;
  private final java.util.Random jitter;
  private final Map<Thread, Long> wakeTimes = new LinkedHashMap<>();
  /** How long threads have slept, by their names. */
  private final Map<String, Long> slept = new LinkedHashMap<>();
  private long nanos;

  VirtualClock(long launch, ThreadGroup threads) {
    this.threads = threads;
    jitter = new java.util.Random(Dice.scramble(launch));
    startMillis = FIRST_LAUNCH_MILLIS + Math.floorMod(launch, LAUNCHES) * LAUNCH_GAP_MILLIS + jitter.nextInt(60_000);
  }

  /**
   * Nanoseconds since the launch. Each reading advances little enough that consecutive ones share a millisecond, but
   * enough that a busy wait ends.
   */
  synchronized long read() {
    nanos += 9000 + jitter.nextInt(2000);
    return nanos;
  }

  synchronized void passTyping() {
    nanos += (1500 + jitter.nextInt(400)) * MILLISECOND;
  }

  /** Sleeping takes no real time, but threads still wake in the order that their sleeps end. */
  void sleep(long duration) throws InterruptedException {
    Thread self = Thread.currentThread();
    synchronized (this) {
      wakeTimes.put(self, nanos + Math.min(duration, LONGEST_SLEEP));
      slept.put(self.getName(), slept.getOrDefault(self.getName(), 0L) + Math.min(duration, LONGEST_SLEEP));
    }
    try {
      for (int polls = 0; ; polls++) {
        RunContext.get();
        if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
        // It polls at least twice, because a thread that was just woken or interrupted still appears to be waiting.
        if ((threads.activeCount() <= 1 || polls > 0) && wakes(self, polls > MAX_POLLS)) return;
        LockSupport.parkNanos(100_000);
      }
    } finally {
      synchronized (this) {
        wakeTimes.remove(self);
      }
    }
  }

  /** How long the threads whose names start so have slept since the last call. */
  synchronized long takeSlept(String start) {
    long total = 0;
    for (Map.Entry<String, Long> thread : slept.entrySet()) {
      if (thread.getKey().startsWith(start)) total += thread.setValue(0L);
    }
    return total;
  }

  private synchronized boolean wakes(Thread self, boolean stopsWaiting) {
    Thread first = null;
    for (Thread sleeper : wakeTimes.keySet()) {
      if (sleeper.isInterrupted()) return false;
      if (first == null || wakeTimes.get(sleeper) < wakeTimes.get(first)) first = sleeper;
    }
    if (first != self || (!stopsWaiting && isAnyBusy())) return false;
    nanos = Math.max(nanos, wakeTimes.get(self));
    return true;
  }

  private boolean isAnyBusy() {
    Thread[] all = new Thread[threads.activeCount() + 1];
    for (int i = threads.enumerate(all) - 1; i >= 0; i--) {
      Thread.State state = all[i].getState();
      if (
        !wakeTimes.containsKey(all[i]) && (state == Thread.State.RUNNABLE || state == Thread.State.BLOCKED)
      ) return true;
    }
    return false;
  }
}
