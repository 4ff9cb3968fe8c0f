package labgrade.driver;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import labgrade.json.Channel;
import labgrade.json.Json;

/** Carries out runs of one submission. It speaks the protocol in `model/protocol.ts`. */
public final class Driver {

  private static final PrintStream ERRORS = System.err;

  private final Channel channel;
  private final WorkingFolder folder;
  private final Program program;
  /** Null for a build without suites. */
  private final TestPlatform platform;
  private final Threads threads = new Threads();

  private Driver(Channel channel, WorkingFolder folder, TestPlatform platform) throws IOException {
    this.platform = platform;
    this.channel = channel;
    this.folder = folder;
    program = new Program(channel.receive());
  }

  public static void main(String[] args) {
    try {
      JdkState.prepare();
      File scratch = new File(System.getProperty("java.io.tmpdir"));
      WorkingFolder folder = new WorkingFolder(scratch, System.getenv("LABGRADE_DATA"));
      TestPlatform platform = Frameworks.openPlatform();
      Driver driver = new Driver(new Channel(args), folder, platform);
      if (Boolean.getBoolean("labgrade.guard")) DriverSecurityManager.install(scratch);
      driver.serve();
      System.exit(0);
    } catch (Throwable error) {
      fail(error);
    }
  }

  private void serve() throws IOException, InterruptedException, IllegalAccessException {
    Json request = channel.receive();
    if (request == null) return;
    boolean alone = Boolean.TRUE.equals(request.get("alone").raw());
    ReusableClasses reusable = alone ? null : ReusableClasses.of(program, threads);
    // Garbage from the failed attempt to reuse classes must not count as memory that a run has used.
    if (reusable == null && program.pureInitializers) System.gc();
    for (; request != null; request = channel.receive()) {
      int traceCharacters = (int) request.number("traceCharacters");
      for (Json run : request.items("runs")) {
        folder.put(run);
        Program changed = run.get("changes").exists() ? new Program(program, Json.parse(run.text("changes"))) : program;
        boolean shares =
          reusable != null &&
          changed == program &&
          !request.get("task").get("suite").exists() &&
          reusable.supports(run);
        Loader loader = shares ? reusable.loader : new Loader(changed);
        RunExecutor executor = new RunExecutor(loader, platform, request, run, channel, threads);
        if (run.get("report").exists()) executor.onEnd(reporter(run.get("report"), request.text("token")));
        executor.executeAction(traceCharacters);
        traceCharacters = 0;
        boolean fresh = threads.stopAll() && JdkState.reset() && folder.restore();
        executor.respond(!fresh);
        // The harness starts a new driver, so that the remaining runs don't see what this one left behind.
        if (!fresh) Runtime.getRuntime().halt(0);
        if (shares) reusable.restore();
      }
    }
  }

  /** The thread is made here, so that it has the driver's rights, whichever thread ends the run and starts it. */
  private Thread reporter(Json report, String token) {
    Runnable work = () -> {
      try {
        folder.report(report, entry -> channel.send(token + "@" + Json.write(entry)));
      } catch (Throwable error) {
        fail(error);
      }
    };
    return new Thread(work, "reporter");
  }

  /** Halts the JVM, so that the student's threads can't keep a broken driver alive. */
  private static void fail(Throwable error) {
    try {
      error.printStackTrace(ERRORS);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }
}
