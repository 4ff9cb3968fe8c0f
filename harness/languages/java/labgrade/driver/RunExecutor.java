package labgrade.driver;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import labgrade.compiler.Helpers;
import labgrade.json.Channel;
import labgrade.json.Json;
import labgrade.runtime.RunContext;
import labgrade.runtime.Stop;

/** Executes one run of the student's code. */
final class RunExecutor implements Runnable, Thread.UncaughtExceptionHandler {

  private static final Set<String> PLACED_ENDINGS = Set.of("exited", "outOfDice", "overLimit");
  private static final Map<String, Object> FINISHED = Json.object("kind", "finished");
  private static final Map<String, Object> OUT_OF_MEMORY = Json.object("kind", "overLimit", "limit", "memory");

  private final Json request;
  private final Json task;
  private final Channel channel;
  private final Threads threads;
  private final Loader loader;
  private final TestPlatform platform;
  private final ExceptionClassifier classifier;
  private final RunContext context;
  private final StepOutput output;
  private final List<Object> outcomes = new ArrayList<>();
  private final List<Object> tests = new ArrayList<>();
  private volatile boolean ranOutOfMemory;
  private volatile boolean fillsHeap;
  private volatile int traceCharacters;

  RunExecutor(Loader loader, TestPlatform platform, Json request, Json run, Channel channel, Threads threads) {
    this.platform = platform;
    this.request = request;
    this.channel = channel;
    this.threads = threads;
    task = request.get("task");
    Runnable onLine = new Runnable() {
      @Override
      public void run() {
        if (!isProgram()) output.noteRead();
        trace();
      }
    };
    context = new RunContext(run, (int) request.number("outputBytes"), threads, onLine);
    output = new StepOutput(context.terminal);
    this.loader = loader;
    classifier = new ExceptionClassifier(loader.program, context);
  }

  void onEnd(Thread reporter) {
    context.onEnd(reporter);
  }

  void executeAction(int traceCharacters) throws InterruptedException {
    this.traceCharacters = traceCharacters;
    context.enter();
    Thread.setDefaultUncaughtExceptionHandler(this);
    Thread main = threads.start(this);
    HeapWatch heap = new HeapWatch();
    while (context.stop() == null && threads.isRunning(main, isProgram())) {
      if (heap.isFilling() == fillsHeap) continue;
      fillsHeap = !fillsHeap;
      sendInterim();
    }
    context.end(ranOutOfMemory ? OUT_OF_MEMORY : FINISHED);
  }

  @Override
  public void run() {
    try {
      Thread.currentThread().setContextClassLoader(loader);
      if (isProgram()) Launcher.launch(loader, task.text("name"), task.texts("args"));
      else if (isSuite()) executeSuite();
      else executeAll();
    } catch (Throwable thrown) {
      // This is set first, because there may be no memory left to describe the error.
      ranOutOfMemory = thrown instanceof OutOfMemoryError;
      if (!classifier.ends(thrown)) context.end(Json.object("kind", "crashed", "thrown", classifier.describe(thrown)));
    }
  }

  /** As in any JVM, a second thread's exception is printed and the program goes on. */
  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    try {
      if (!classifier.ends(thrown)) System.err.println("Exception in thread \"" + thread.getName() + "\" " + thrown);
    } catch (Stop stop) {
      // The run ended meanwhile.
    }
  }

  /** Sends the final response. */
  synchronized void respond(boolean needsRestart) {
    Map<String, Object> ending = new LinkedHashMap<>(context.stop().ending);
    if (PLACED_ENDINGS.contains(ending.get("kind")) && !ending.containsKey("place")) {
      ending.putAll(Json.object("place", classifier.placeOf(context.stop())));
    }
    send(true, needsRestart, ending);
  }

  private synchronized void send(boolean last, boolean needsRestart, Object ending) {
    if (!last && context.stop() != null) return;
    Map<String, Object> observation = Json.object("replies", context.terminal.replies(), "outcomes", outcomes);
    observation.put("errorOutput", context.terminal.errorOutput());
    observation.put("draws", context.dice.log());
    observation.put("ending", ending);
    if (isSuite()) observation.put("tests", tests);
    Object respond = Json.object("final", last, "needsRestart", needsRestart, "observation", observation);
    // A helper's class is reported under its own name, whether or not the student's code made it take another.
    String json = Json.write(respond).replace(Helpers.RENAMED, "");
    traceCharacters -= json.length();
    channel.send(request.text("token") + json);
  }

  private void executeAll() {
    ClassNames names = new ClassNames(loader);
    Interpreter interpreter = new Interpreter(loader, names);
    Results results = new Results(interpreter, loader.program, context.dice);
    for (Json action : task.items("actions")) {
      trace();
      output.take();
      Map<String, Object> outcome;
      try {
        Operand result = interpreter.execute(action);
        outcome = output.take();
        outcome.put("kind", "returned");
        outcome.putAll(results.describe(action, result));
      } catch (MissingNameException absent) {
        outcome = output.take();
        outcome.putAll(Json.object("kind", "absent", "message", absent.getMessage()));
      } catch (Throwable thrown) {
        if (classifier.ends(thrown)) return;
        outcome = output.take();
        outcome.putAll(Json.object("kind", "threw", "thrown", classifier.describe(thrown)));
      }
      outcome.putAll(Json.object("borrowed", names.takeBorrowed()));
      synchronized (this) {
        // The student's code may have caught its `Stop` and returned normally.
        if (context.stop() != null) return;
        outcomes.add(outcome);
      }
    }
  }

  private void executeSuite() throws ReflectiveOperationException {
    new SuiteRun(platform, loader, classifier, task, result -> {
      synchronized (this) {
        if (context.stop() == null) tests.add(result);
      }
      if (task.text("kind").equals("tests")) trace();
    }).execute();
    // The thread of a test that timed out may never stop.
    context.end(FINISHED);
  }

  private void trace() {
    if (traceCharacters > 0) sendInterim();
  }

  private void sendInterim() {
    send(false, false, fillsHeap ? OUT_OF_MEMORY : FINISHED);
  }

  private boolean isSuite() {
    return task.get("suite").exists();
  }

  private boolean isProgram() {
    return task.text("kind").equals("program");
  }
}
