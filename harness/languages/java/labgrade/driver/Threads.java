package labgrade.driver;

import java.util.Arrays;

/** The threads of the current run. If any is left after the run, the driver must restart. */
final class Threads extends ThreadGroup {

  static final long POLL_MILLIS = 25;
  private static final long GRACE_NANOS = 100_000_000;
  /**
   * This is more than a JVM's default, because the size of a frame depends on what the JIT compiler has done so far.
   */
  private static final long STACK_BYTES = 8 << 20;

  Threads() {
    super("main");
  }

  Thread start(Runnable work) {
    Thread main = new Thread(this, work, "main", STACK_BYTES);
    main.start();
    return main;
  }

  /**
   * Waits briefly, and returns whether the run is still going. A program lasts as long as any thread that isn't a
   * daemon, as in any JVM. Steps don't wait for idle threads, because no step could shut down an object's pool or
   * timer.
   */
  boolean isRunning(Thread main, boolean waitsForIdle) throws InterruptedException {
    Thread working = main != null && main.isAlive() ? main : null;
    for (Thread thread : working == null ? all() : new Thread[0]) {
      if (!thread.isDaemon() && (waitsForIdle || thread.getState() == Thread.State.RUNNABLE)) working = thread;
    }
    if (working != null) working.join(POLL_MILLIS);
    return working != null;
  }

  /** Interrupts the threads that are left after a run, and returns whether they all stopped. */
  boolean stopAll() throws InterruptedException {
    long deadline = System.nanoTime() + GRACE_NANOS;
    for (Thread thread : all()) {
      // An override of `interrupt` would run the student's code on the driver's thread.
      if (thread.getClass() == Thread.class) thread.interrupt();
      thread.join(Math.max(1, (deadline - System.nanoTime()) / 1_000_000));
      if (thread.isAlive()) return false;
    }
    return all().length == 0;
  }

  /** All the threads except the current one. */
  private Thread[] all() {
    Thread[] threads = new Thread[activeCount() + 1];
    int others = 0;
    for (int i = 0, count = enumerate(threads); i < count; i++) {
      if (threads[i] != Thread.currentThread()) threads[others++] = threads[i];
    }
    return Arrays.copyOf(threads, others);
  }
}
