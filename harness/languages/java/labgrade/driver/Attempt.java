package labgrade.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import labgrade.json.Channel;
import labgrade.json.Json;
import labgrade.runtime.Stop;
import labgrade.runtime.World;

/** One run of the student's code. */
final class Attempt implements Runnable, Thread.UncaughtExceptionHandler {

  private static final int PATIENT_LOOKS = 4;
  private static final Set<String> PLACED_ENDINGS = Set.of("exited", "outOfDice", "overLimit");
  private static final Map<String, Object> FINISHED = Json.object("kind", "finished");
  private static final Map<String, Object> OUT_OF_MEMORY = Json.object("kind", "overLimit", "limit", "memory");

  private final Json request;
  private final Json task;
  private final Channel channel;
  private final Threads threads;
  private final Loader loader;
  private final Faults faults;
  private final World world;
  private final List<Object> outcomes = new ArrayList<>();
  private volatile boolean ranOutOfMemory;
  private volatile boolean unwound;
  private boolean answered;
  private boolean warned;
  private int looksSinceEnd;

  Attempt(Loader loader, Json request, Json run, Channel channel, Threads threads) {
    this.request = request;
    this.channel = channel;
    this.threads = threads;
    task = request.get("task");
    Runnable onLine = new Runnable() {
      @Override
      public void run() {
        trace();
      }
    };
    world = new World(run, (int) request.number("outputBytes"), threads, onLine);
    this.loader = loader;
    faults = new Faults(loader.program, world);
  }

  void carryOut() throws InterruptedException {
    world.enter();
    Thread.setDefaultUncaughtExceptionHandler(this);
    Thread main = null;
    if (loader.program.knowsThreads) main = threads.start(this);
    else runHere();
    while (world.stop() == null && threads.isAtWork(main, isProgram())) watchMemory();
    world.end(ranOutOfMemory ? OUT_OF_MEMORY : FINISHED);
  }

  private void runHere() {
    try {
      run();
    } catch (Throwable thrown) {
      // Describing an exception runs the student's code too, and needs memory.
      faults.ends(thrown);
    }
  }

  /** For a second thread to call now and then. Answers for code that has caught its ending and gone on. */
  void supervise() {
    if (world.stop() == null) watchMemory();
    else if (!unwound && ++looksSinceEnd > PATIENT_LOOKS && answer(true)) Runtime.getRuntime().halt(0);
  }

  /** Filling the heap with small objects can take longer than the time limit, but memory is still the cause. */
  private void watchMemory() {
    Runtime heap = Runtime.getRuntime();
    if (warned || heap.totalMemory() - heap.freeMemory() < heap.maxMemory() / 3) return;
    send(false, false, OUT_OF_MEMORY);
    warned = true;
  }

  @Override
  public void run() {
    try {
      Thread.currentThread().setContextClassLoader(loader);
      if (isProgram()) Launcher.launch(loader, task.text("name"), task.texts("args"));
      else performAll();
    } catch (Throwable thrown) {
      // There may be no room to say more.
      ranOutOfMemory = thrown instanceof OutOfMemoryError;
      if (!faults.ends(thrown)) world.end(Json.object("kind", "crashed", "thrown", faults.describe(thrown)));
    } finally {
      unwound = true;
    }
  }

  /** As in any JVM, a second thread's exception is printed and the program goes on. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    try {
      if (!faults.ends(thrown)) System.err.println("Exception in thread \"" + thread.getName() + "\" " + thrown);
    } catch (Stop stop) {
      // The run ended meanwhile.
    }
  }

  /** Gives the final answer, and says whether it was the first to. */
  synchronized boolean answer(boolean needsRestart) {
    if (answered) return false;
    answered = true;
    Map<String, Object> ending = new LinkedHashMap<>(world.stop().ending);
    if (PLACED_ENDINGS.contains(ending.get("kind")) && !ending.containsKey("place")) {
      ending.putAll(Json.object("place", faults.placeOf(world.stop())));
    }
    send(true, needsRestart, ending);
    return true;
  }

  private synchronized void send(boolean last, boolean needsRestart, Object ending) {
    if (!last && world.stop() != null) return;
    Map<String, Object> observation = Json.object("replies", world.terminal.replies(), "outcomes", outcomes);
    observation.put("errorOutput", world.terminal.errorOutput());
    observation.put("draws", world.dice.log());
    observation.put("ending", ending);
    Object answer = Json.object("final", last, "needsRestart", needsRestart, "observation", observation);
    channel.send(request.text("token") + Json.write(answer));
  }

  private void performAll() {
    Interpreter interpreter = new Interpreter(loader);
    for (Json action : task.items("actions")) {
      trace();
      int start = world.terminal.position();
      Map<String, Object> outcome;
      try {
        outcome = Json.object("kind", "returned", "value", Values.describe(interpreter.perform(action)));
      } catch (Absent absent) {
        outcome = Json.object("kind", "absent", "message", absent.getMessage());
      } catch (Throwable thrown) {
        if (faults.ends(thrown)) return;
        outcome = Json.object("kind", "threw", "thrown", faults.describe(thrown));
      }
      outcome.put("printed", world.terminal.printedSince(start));
      synchronized (this) {
        // The student's code may have caught its ending and returned.
        if (world.stop() != null) return;
        outcomes.add(outcome);
      }
    }
  }

  private void trace() {
    if (request.get("trace").raw().equals(true)) send(false, false, FINISHED);
  }

  private boolean isProgram() {
    return task.text("kind").equals("program");
  }
}
