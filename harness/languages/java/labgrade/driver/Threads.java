package labgrade.driver;

import java.util.Arrays;

/** The threads of the run under way. Between runs there are none, or else the driver is spent. */
final class Threads extends ThreadGroup {

  static final long POLL_MILLIS = 25;
  private static final long GRACE_NANOS = 100_000_000;
  /** More than a JVM's default, since the size of a frame varies with the compiler's progress. */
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
   * Waits a moment, and says whether the run has work left. A program lasts as long as any thread that isn't a daemon,
   * as in any JVM. Calls don't wait for idle threads, since no step could shut down an object's pool or timer.
   */
  boolean isRunning(Thread main, boolean waitsForIdle) throws InterruptedException {
    Thread working = main != null && main.isAlive() ? main : null;
    for (Thread thread : working == null ? all() : new Thread[0]) {
      if (!thread.isDaemon() && (waitsForIdle || thread.getState() == Thread.State.RUNNABLE)) working = thread;
    }
    if (working != null) working.join(POLL_MILLIS);
    return working != null;
  }

  /** Asks what is left of a run that has ended to stop, and says whether it all did. */
  boolean stopAll() throws InterruptedException {
    long deadline = System.nanoTime() + GRACE_NANOS;
    for (Thread thread : all()) {
      // An override of `interrupt` would be the student's code on the driver's thread.
      if (thread.getClass() == Thread.class) thread.interrupt();
      thread.join(Math.max(1, (deadline - System.nanoTime()) / 1_000_000));
      if (thread.isAlive()) return false;
    }
    return all().length == 0;
  }

  /** All but the one that asks. */
  private Thread[] all() {
    Thread[] threads = new Thread[activeCount() + 1];
    int others = 0;
    for (int i = 0, count = enumerate(threads); i < count; i++) {
      if (threads[i] != Thread.currentThread()) threads[others++] = threads[i];
    }
    return Arrays.copyOf(threads, others);
  }
}
