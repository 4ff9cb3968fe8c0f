package labgrade.runtime;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.security.PrivilegedAction;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Stand-ins for the clocks behind JUnit's timeouts. They count sleeps and processor time, which load doesn't change. */
public final class Timeouts {

  /** Each case loads its classes afresh and runs them cold, which a suite's author did not allow for. */
  private static final long ALLOWANCE_NANOS = 1_000_000_000;
  private static final long POLL_MILLIS = 20;
  /** What JUnit 4 and Jupiter call the threads in which they run code that has a timeout. */
  private static final String[] TIMED_THREADS = { "Time-limited test", "junit-timeout-thread" };

  @SuppressWarnings("removal")
  private static final ThreadMXBean THREADS = java.security.AccessController.doPrivileged(
    (PrivilegedAction<ThreadMXBean>) ManagementFactory::getThreadMXBean
  );

  /** A thread's processor time at its last reading, and the time that has counted so far. */
  private static final ThreadLocal<long[]> READINGS = new ThreadLocal<>();

  private Timeouts() {}

  public static Object get(Future<?> work, long timeout, TimeUnit unit)
    throws InterruptedException, ExecutionException, TimeoutException {
    long usedBefore = used();
    long allowed = unit.toNanos(timeout);
    for (long slept = 0; slept <= allowed && used() - usedBefore - ALLOWANCE_NANOS <= allowed; ) {
      try {
        work.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException | ExecutionException later) {
        // The result is taken below, once the sleeps have been counted.
      }
      boolean isDone = work.isDone();
      for (String name : TIMED_THREADS) slept += RunContext.get().virtualClock.takeSlept(name);
      if (isDone && slept <= allowed) return work.get();
    }
    throw new TimeoutException();
  }

  /** A timeout that interrupts the test's own thread would go by the real clock, so it is left to the run's limit. */
  public static ScheduledFuture<?> schedule(
    ScheduledExecutorService executor,
    Runnable interrupt,
    long timeout,
    TimeUnit unit
  ) {
    return executor.schedule(interrupt, 1, TimeUnit.DAYS);
  }

  public static long currentTimeMillis() {
    return nanoTime() / 1_000_000;
  }

  public static long nanoTime() {
    long used = THREADS.getCurrentThreadCpuTime();
    long[] last = READINGS.get();
    long counted = last == null ? 0 : last[1] + Math.max(0, used - last[0] - ALLOWANCE_NANOS);
    counted += RunContext.get().virtualClock.takeSlept(Thread.currentThread().getName());
    READINGS.set(new long[] { used, counted });
    return counted;
  }

  /** The processor time of the run's threads. */
  @SuppressWarnings("deprecation")
  private static long used() {
    ThreadGroup group = Thread.currentThread().getThreadGroup();
    Thread[] all = new Thread[group.activeCount() + 1];
    long used = 0;
    for (int i = group.enumerate(all) - 1; i >= 0; i--) used += Math.max(0, THREADS.getThreadCpuTime(all[i].getId()));
    return used;
  }
}
