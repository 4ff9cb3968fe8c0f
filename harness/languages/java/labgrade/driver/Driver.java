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
public final class Driver {

  private Driver() {}

  public static void main(String[] args) {
    PrintStream errors = System.err;
    try {
      File scratch = new File(System.getProperty("java.io.tmpdir"));
      // It is emptied between runs, which must never cost anyone else a file.
      if (scratch.list().length > 0) throw new IOException("The scratch folder " + scratch + " is not empty.");
      serve(new Channel(args), scratch);
      System.exit(0);
    } catch (Throwable error) {
      // Not even the student's threads may keep a broken driver alive.
      try {
        error.printStackTrace(errors);
      } finally {
        Runtime.getRuntime().halt(1);
      }
    }
  }

  private static void serve(Channel channel, File scratch) throws IOException, InterruptedException {
    Program program = new Program(channel.receive());
    if (Boolean.getBoolean("labgrade.guard")) Guard.install(scratch);
    Properties properties = System.getProperties();
    Threads threads = new Threads();

    for (Json request; (request = channel.receive()) != null; ) {
      for (Json run : request.items("runs")) {
        // What a new class loader doesn't make fresh.
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(Locale.US);
        TimeZone.setDefault(null);

        Attempt attempt = new Attempt(program, request, run, channel, threads);
        attempt.carryOut();
        boolean fresh = threads.dismiss() && !program.hasLeftProcesses() && empty(scratch);
        attempt.answer(!fresh);
        // The harness replaces a spent driver, and the runs that are left must not meet this one's leftovers.
        if (!fresh) Runtime.getRuntime().halt(0);
      }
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
