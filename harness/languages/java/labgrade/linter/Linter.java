package labgrade.linter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import labgrade.json.Channel;
import labgrade.json.Json;

/** Runs Checkstyle in a long-lived JVM. Each request gets new rules and an empty folder, since some rules keep state. */
public final class Linter {

  private static final Path SCRATCH = Path.of(System.getProperty("java.io.tmpdir"));
  private static final Path CONFIG = SCRATCH.resolve("config");
  private static final Path WORK = SCRATCH.resolve("work");

  private Json config;
  private Rules rules;

  private Linter() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    // A Checkstyle that is too new for this JDK must fail before the worker says that it is ready.
    Api.type("Checker");
    Channel channel = new Channel(args);
    Linter linter = new Linter();
    for (Json request; (request = channel.receive()) != null; ) channel.send(Json.write(linter.respond(request)));
  }

  /** A report for each file, or else the chain of reasons why the configuration won't load. */
  private Object respond(Json request) throws IOException, ReflectiveOperationException {
    try {
      if (!request.get("config").equals(config)) load(request.get("config"));
      return Json.object("reports", lint(request.items("files")));
    } catch (InvocationTargetException failure) {
      List<String> reasons = new ArrayList<>();
      for (Throwable cause = failure.getCause(); cause != null; cause = cause.getCause()) {
        if (cause.getMessage() != null) reasons.add(cause.getMessage().replace(CONFIG + "/", ""));
      }
      return Json.object("refusal", reasons);
    } finally {
      delete(WORK);
    }
  }

  private void load(Json wanted) throws IOException, ReflectiveOperationException {
    config = null;
    delete(CONFIG);
    Map<String, String> copies = new HashMap<>();
    for (Json file : wanted.items("companions")) {
      copies.put(file.text("name"), write(CONFIG.resolve(file.text("copy")), file.text("text")).toString());
    }
    rules = Rules.load(write(CONFIG.resolve("checkstyle.xml"), wanted.text("text")), wanted.texts("folders"), copies);
    config = wanted;
  }

  private List<Object> lint(List<Json> files) throws IOException, ReflectiveOperationException {
    // Without its filter, no annotation has to be changed, and so the rules about annotations still see them.
    boolean annotations = files.stream().anyMatch(Switches::hasGivenAnnotation);
    Rules used = annotations ? rules : rules.without("SuppressWarningsFilter");
    Audit audit = new Audit(used);
    // This comes second, so that Checkstyle is the one to refuse a bad pattern.
    Switches switches = new Switches(rules);
    List<Path> paths = new ArrayList<>();
    for (Json file : files) {
      Path path = write(WORK.resolve(file.text("location")), switches.disableIn(file, annotations));
      for (String name : file.texts("beside")) write(path.resolveSibling(name), "");
      paths.add(path);
    }
    List<Object> reports = new ArrayList<>();
    for (Path path : paths) {
      try {
        reports.add(Json.object("crashed", false, "entries", audit.entriesFor(path)));
      } catch (InvocationTargetException crash) {
        reports.add(Json.object("crashed", true, "entries", List.of()));
        audit = new Audit(used);
      }
    }
    return reports;
  }

  private static Path write(Path path, String text) throws IOException {
    Files.createDirectories(path.getParent());
    return Files.write(path, text.getBytes(UTF_8));
  }

  private static void delete(Path folder) throws IOException {
    if (!Files.exists(folder)) return;
    try (Stream<Path> paths = Files.walk(folder)) {
      for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) Files.delete(path);
    }
  }
}
