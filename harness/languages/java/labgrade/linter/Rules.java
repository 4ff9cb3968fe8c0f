package labgrade.linter;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;

/** A module of a configuration, as Checkstyle's own loader read it. */
record Rules(String name, Map<String, String> properties, Map<?, ?> messages, List<Rules> children) {
  /** We write every file in UTF-8, and a cache would carry one student's results to the next. */
  private static final Set<String> OVERRIDDEN = Set.of("charset", "cacheFile");
  private static final Set<String> FILE_PROPERTIES = Set.of("file", "headerFile", "headerFiles");

  /** `folders` are the properties that stand for a folder, and `copies` says where the files that it names are. */
  static Rules load(Path file, List<String> folders, Map<String, String> copies) throws ReflectiveOperationException {
    Properties values = new Properties();
    for (String folder : folders) values.setProperty(folder, ".");
    values.setProperty("checkstyle.cache.file", "unused");
    Object resolver = Api.type("PropertiesExpander").getConstructor(Properties.class).newInstance(values);
    Object configuration = Api.type("ConfigurationLoader")
      .getMethod("loadConfiguration", String.class, Api.type("PropertyResolver"))
      .invoke(null, file.toString(), resolver);
    return read(configuration, copies);
  }

  private static Rules read(Object module, Map<String, String> copies) throws ReflectiveOperationException {
    Map<String, String> properties = new LinkedHashMap<>();
    for (String key : (String[]) Api.call(module, "getPropertyNames|getAttributeNames")) {
      String value = (String) Api.call(module, "getProperty|getAttribute", key);
      if (FILE_PROPERTIES.contains(key)) {
        List<String> names = key.equals("headerFiles") ? List.of(value.split(",")) : List.of(value);
        value = String.join(
          ",",
          names
            .stream()
            .map(one -> copies.getOrDefault(one.trim(), one))
            .toList()
        );
      }
      if (!OVERRIDDEN.contains(key)) properties.put(key, value);
    }
    List<Rules> children = new ArrayList<>();
    for (Object child : (Object[]) Api.call(module, "getChildren")) children.add(read(child, copies));
    Map<?, ?> messages = (Map<?, ?>) Api.call(module, "getMessages");
    return new Rules((String) Api.call(module, "getName"), properties, messages, children);
  }

  String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  Rules without(String module) {
    List<Rules> kept = children
      .stream()
      .filter(child -> !child.simpleName().equals(module))
      .map(child -> child.without(module))
      .toList();
    return new Rules(name, properties, messages, kept);
  }

  Object toConfiguration() throws ReflectiveOperationException {
    Object module = Api.type("DefaultConfiguration").getConstructor(String.class).newInstance(name);
    for (var property : properties.entrySet()) {
      Api.call(module, "addProperty|addAttribute", property.getKey(), property.getValue());
    }
    for (var message : messages.entrySet()) Api.call(module, "addMessage", message.getKey(), message.getValue());
    for (Rules child : children) Api.call(module, "addChild", child.toConfiguration());
    return module;
  }
}
