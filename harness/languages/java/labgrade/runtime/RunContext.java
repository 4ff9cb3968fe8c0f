package labgrade.runtime;

import java.util.Map;
import labgrade.json.Json;

/** The terminal, dice and clock of one run. The rest of this package holds the stand-ins for the JDK that use them. */
public final class RunContext {

  private static volatile RunContext current;

  public final Terminal terminal;
  public final Dice dice;
  final VirtualClock virtualClock;
  private final java.util.Random hashes;
  private volatile Stop stop;
  private Thread reporter;

  public RunContext(Json run, int outputBytes, ThreadGroup threads, Runnable onLine) {
    long launch = (long) run.number("launch");
    dice = new Dice(run.get("script"), launch);
    virtualClock = new VirtualClock(launch, threads);
    terminal = new Terminal(this, run, outputBytes, onLine);
    hashes = new java.util.Random(Dice.scramble(~launch));
  }

  /** Makes this the context that the stand-ins use. */
  public void enter() {
    current = this;
    terminal.install();
  }

  /** Ends the run, unless it has ended already. Throwing the result unwinds the student's code. */
  public synchronized Stop end(Map<String, Object> ending) {
    if (stop != null) return stop;
    if (reporter != null && !ending.get("kind").equals("overLimit")) report();
    stop = new Stop(ending);
    return stop;
  }

  /**
   * Gives a thread to run when the run ends, before its code unwinds. Unwinding closes files, which a real exit would
   * have left unflushed.
   */
  public void onEnd(Thread reporter) {
    this.reporter = reporter;
  }

  private void report() {
    Thread thread = reporter;
    reporter = null;
    thread.start();
    while (thread.isAlive()) {
      try {
        thread.join();
      } catch (InterruptedException interrupted) {
        // The run is ending, so the interruption has nothing left to stop.
      }
    }
  }

  /** What ended the run, or null. */
  public Stop stop() {
    return stop;
  }

  /**
   * The context of the current run. Code that is still running after its run has ended gets `Stop` thrown on every
   * call.
   */
  static RunContext get() {
    RunContext context = current;
    if (context.stop != null) throw context.stop;
    return context;
  }

  public static Stop endCurrent(Object... ending) {
    return current.end(Json.object(ending));
  }

  int nextHash() {
    return hashes.nextInt() >>> 1;
  }
}
