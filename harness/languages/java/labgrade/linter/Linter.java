package labgrade.linter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import labgrade.json.Channel;
import labgrade.json.Json;

/**
 * Runs Checkstyle in a long-lived JVM. It uses reflection, so it compiles without Checkstyle and works with any
 * version.
 */
public final class Linter {

  private static final String CHECKSTYLE = "com.puppycrawl.tools.checkstyle.";
  private static final Path SCRATCH = Path.of(System.getProperty("java.io.tmpdir"));

  private String config;
  private Object checker;

  private Linter() {}

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    // A Checkstyle that is too new for this JDK must fail before the worker says that it is ready.
    type("Checker");
    Channel channel = new Channel(args);
    Linter linter = new Linter();
    for (Json request; (request = channel.receive()) != null; ) channel.send(Json.write(linter.respond(request)));
  }

  /** An XML report for each file that Checkstyle did not crash on, or else why the configuration won't load. */
  private Object respond(Json request) throws IOException, ReflectiveOperationException {
    try {
      if (!request.text("config").equals(config)) configure(request.text("config"));
    } catch (InvocationTargetException failure) {
      return Json.object("refusal", failure.getCause().getMessage());
    }
    List<String> reports = new ArrayList<>();
    List<String> crashedOn = new ArrayList<>();
    for (Json file : request.items("files")) {
      Path path = SCRATCH.resolve(file.text("name"));
      Files.write(path, file.text("text").getBytes(UTF_8));
      try {
        reports.add(lint(path));
      } catch (InvocationTargetException crash) {
        crashedOn.add(file.text("name"));
        configure(config);
      } finally {
        Files.delete(path);
      }
    }
    return Json.object("reports", reports, "crashedOn", crashedOn);
  }

  private void configure(String text) throws IOException, ReflectiveOperationException {
    config = null;
    Path path = Files.writeString(SCRATCH.resolve("checkstyle.xml"), text);
    Object properties = type("PropertiesExpander").getConstructor(Properties.class).newInstance(new Properties());
    Object configuration = type("ConfigurationLoader")
      .getMethod("loadConfiguration", String.class, type("PropertyResolver"))
      .invoke(null, path.toString(), properties);
    checker = type("Checker").getConstructor().newInstance();
    call("setModuleClassLoader", ClassLoader.class, Linter.class.getClassLoader());
    call("configure", type("api.Configuration"), configuration);
    config = text;
  }

  private String lint(Path path) throws ReflectiveOperationException {
    ByteArrayOutputStream xml = new ByteArrayOutputStream();
    Object logger = loggerTo(xml);
    call("addListener", type("api.AuditListener"), logger);
    call("process", List.class, List.of(path.toFile()));
    call("removeListener", type("api.AuditListener"), logger);
    return xml.toString(UTF_8);
  }

  private void call(String method, Class<?> parameter, Object argument) throws ReflectiveOperationException {
    checker.getClass().getMethod(method, parameter).invoke(checker, argument);
  }

  /** The second parameter says whether to close the stream, with an enum that has moved between versions. */
  private static Object loggerTo(OutputStream out) throws ReflectiveOperationException {
    for (Constructor<?> constructor : type("XMLLogger").getConstructors()) {
      Class<?>[] parameters = constructor.getParameterTypes();
      if (parameters.length == 2 && parameters[1].isEnum()) {
        return constructor.newInstance(out, parameters[1].getEnumConstants()[0]);
      }
    }
    throw new NoSuchMethodException("XMLLogger");
  }

  private static Class<?> type(String name) throws ClassNotFoundException {
    return Class.forName(CHECKSTYLE + name);
  }
}
