package labgrade.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.platform.engine.UniqueId;

/** Works out Jupiter's ids for the commonest cases, since discovering a whole suite costs more than running a case. */
final class Addresses {

  static final String JUPITER = "junit-jupiter";
  private static final String ROW = "test-template-invocation";

  private Addresses() {}

  /** Null unless each of the `ids` is a plain test, or a row, of a method that has no namesake. */
  static List<UniqueId> of(List<Class<?>> classes, List<String> ids) {
    List<UniqueId> found = new ArrayList<>();
    for (String id : ids) {
      UniqueId address = null;
      for (Class<?> type : classes) {
        String start = Cases.shortNameOf(type.getName()) + "#";
        if (id.startsWith(start)) address = addressIn(type, id.substring(start.length()).split(Cases.SEPARATOR));
      }
      if (address == null) return null;
      found.add(address);
    }
    return found;
  }

  private static UniqueId addressIn(Class<?> type, String[] parts) {
    Method method = onlyMethod(type, parts[0]);
    if (method == null) return null;
    StringJoiner signature = new StringJoiner(", ", method.getName() + "(", ")");
    for (Class<?> parameter : method.getParameterTypes()) signature.add(parameter.getName());
    UniqueId owner = UniqueId.forEngine(JUPITER).append("class", type.getName());
    if (parts.length == 1) {
      return method.isAnnotationPresent(Test.class) ? owner.append("method", signature.toString()) : null;
    }
    if (parts.length > 2 || !parts[1].startsWith(ROW + ":")) return null;
    return owner.append("test-template", signature.toString()).append(ROW, parts[1].substring(ROW.length() + 1));
  }

  /** Only a discovery can tell which of two namesakes comes first, or what an interface adds. */
  private static Method onlyMethod(Class<?> type, String name) {
    Method found = null;
    for (Class<?> owner = type; owner != Object.class; owner = owner.getSuperclass()) {
      if (owner == null || owner.getInterfaces().length > 0) return null;
      for (Method method : owner.getDeclaredMethods()) {
        if (!method.getName().equals(name)) continue;
        if (found != null) return null;
        found = method;
      }
    }
    return found;
  }
}
