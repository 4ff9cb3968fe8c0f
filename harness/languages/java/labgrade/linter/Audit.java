package labgrade.linter;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import labgrade.json.Json;

/** One use of Checkstyle. It listens to the findings itself, because the XML report differs between versions. */
final class Audit {

  private final Object checker;
  private final List<Object> entries = new ArrayList<>();

  Audit(Rules rules) throws ReflectiveOperationException {
    ClassLoader loader = Audit.class.getClassLoader();
    checker = Api.type("Checker").getConstructor().newInstance();
    Api.call(checker, "setModuleClassLoader", loader);
    Api.call(checker, "setCharset", "UTF-8");
    Api.call(checker, "configure", rules.toConfiguration());
    Class<?>[] listener = { Api.type("api.AuditListener") };
    Api.call(checker, "addListener", Proxy.newProxyInstance(loader, listener, this::hear));
  }

  List<Object> entriesFor(Path file) throws ReflectiveOperationException {
    entries.clear();
    Api.call(checker, "process", List.of(file.toFile()));
    return List.copyOf(entries);
  }

  private Object hear(Object listener, Method method, Object[] arguments) throws ReflectiveOperationException {
    if (!method.getName().equals("addError")) return null;
    Object event = arguments[0];
    var entry = Json.object("id", Api.call(event, "getModuleId"), "source", Api.call(event, "getSourceName"));
    entry.put("line", Api.call(event, "getLine"));
    entry.put("message", Api.call(event, "getMessage"));
    entry.put("ignored", ((Enum<?>) Api.call(event, "getSeverityLevel")).name().equals("IGNORE"));
    entries.add(entry);
    return null;
  }
}
