package labgrade.driver;

import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;
import labgrade.json.Channel;
import labgrade.json.Json;

/** Carries out runs of one submission. It speaks the protocol in `model/protocol.ts`. */
public final class Driver implements Runnable {

  private static final PrintStream ERRORS = System.err;

  private final Channel channel;
  private final File scratch;
  private final Program program;
  private final Threads threads = new Threads();
  private volatile RunExecutor executor;

  private Driver(Channel channel, File scratch) throws IOException {
    this.channel = channel;
    this.scratch = scratch;
    program = new Program(channel.receive());
  }

  public static void main(String[] args) {
    try {
      File scratch = new File(System.getProperty("java.io.tmpdir"));
      // The driver empties this folder between runs, so it refuses one that already holds someone's files.
      if (scratch.list().length > 0) throw new IOException("The scratch folder " + scratch + " is not empty.");
      Driver driver = new Driver(new Channel(args), scratch);
      if (Boolean.getBoolean("labgrade.guard")) DriverSecurityManager.install(scratch);
      if (driver.program.usesThreads) driver.run();
      else driver.supervise();
    } catch (Throwable error) {
      fail(error);
    }
  }

  @Override
  public void run() {
    try {
      serve();
      System.exit(0);
    } catch (Throwable error) {
      fail(error);
    }
  }

  /**
   * Starting a thread costs as much as a short run, so a program that never uses threads gets the same one for all
   * runs.
   */
  private void supervise() throws InterruptedException {
    threads.start(this);
    for (;;) {
      Thread.sleep(Threads.POLL_MILLIS);
      if (executor != null) executor.supervise();
    }
  }

  private void serve() throws IOException, InterruptedException, IllegalAccessException {
    Properties properties = System.getProperties();
    ReusableClasses reusable = ReusableClasses.of(program, threads);
    // Garbage from the failed attempt to reuse classes must not count as memory that a run has used.
    if (reusable == null && program.pureInitializers) System.gc();
    for (Json request; (request = channel.receive()) != null; ) {
      for (Json run : request.items("runs")) {
        // This resets the state that lives in the JDK and not in the program's classes.
        if (program.usesProperties) System.setProperties((Properties) properties.clone());
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(null);

        boolean shares = reusable != null && reusable.supports(run);
        Loader loader = shares ? reusable.loader : new Loader(program);
        executor = new RunExecutor(loader, request, run, channel, threads);
        executor.executeAction();
        boolean fresh = threads.stopAll() && !loader.namedJvm && !program.hasLeftProcesses() && empty(scratch);
        executor.respond(!fresh);
        // The harness starts a new driver, so that the remaining runs don't see what this one left behind.
        if (!fresh) Runtime.getRuntime().halt(0);
        if (shares) reusable.restore();
      }
    }
  }

  /** Halts the JVM, so that the student's threads can't keep a broken driver alive. */
  private static void fail(Throwable error) {
    try {
      error.printStackTrace(ERRORS);
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  private static boolean empty(File folder) {
    File[] files = folder.listFiles();
    if (files == null) return false;
    for (File file : files) {
      if (file.isDirectory() && !Files.isSymbolicLink(file.toPath())) empty(file);
      if (!file.delete()) return false;
    }
    return true;
  }
}
