package labgrade.junit;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import labgrade.compiler.Helpers;
import labgrade.driver.TestCase;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/**
 * Gives ids to the tests of one discovery. JUnit's own ids hold packages and the text of arguments, which differ between
 * students. Ours is `Class#method`, then `~2` for a second of that name, and then the positions of a row or dynamic test.
 */
final class Cases implements PostDiscoveryFilter {

  static final String SEPARATOR = "/";

  private final Map<UniqueId, TestDescriptor> found = new HashMap<>();
  private final Map<UniqueId, String> ids = new LinkedHashMap<>();
  private final Map<String, Integer> counts = new HashMap<>();
  private final List<String> wanted;
  private final Set<String> holders = new HashSet<>();

  /** Only the tests that hold the `wanted` cases are kept, or all of them if it is null. */
  Cases(List<String> wanted) {
    this.wanted = wanted;
    if (wanted != null) for (String id : wanted) holders.add(id.split(SEPARATOR)[0]);
  }

  @Override
  public FilterResult apply(TestDescriptor test) {
    if (test.isRoot() || !test.getChildren().isEmpty()) return FilterResult.included("");
    if (!test.isTest() && !test.mayRegisterTests()) return FilterResult.excluded("");
    String key = classNameOf(test) + "#" + titleOf(test).replace(SEPARATOR, "_");
    int count = counts.merge(key, 1, Integer::sum);
    String id = count == 1 ? key : key + "~" + count;
    boolean kept = wanted == null || holders.contains(id);
    if (kept) {
      ids.put(test.getUniqueId(), id);
      found.put(test.getUniqueId(), test);
    }
    return FilterResult.includedIf(kept);
  }

  /** The wanted cases whose tests were found, in order, by JUnit's ids. */
  Map<UniqueId, String> targets() {
    Map<String, UniqueId> tests = new HashMap<>();
    ids.forEach((test, id) -> tests.put(id, test));
    Map<UniqueId, String> targets = new LinkedHashMap<>();
    for (String id : wanted) {
      List<String> parts = List.of(id.split(SEPARATOR));
      UniqueId target = tests.get(parts.get(0));
      if (target == null) continue;
      for (String part : parts.subList(1, parts.size())) target = target.append(part.split(":")[0], part.split(":")[1]);
      targets.put(target, id);
    }
    return targets;
  }

  boolean wasDiscovered(UniqueId id) {
    return ids.containsKey(id);
  }

  /** Null for a group of tests, such as a class. */
  TestCase caseOf(TestIdentifier test, TestPlan plan) {
    String positions = "";
    UniqueId at = test.getUniqueIdObject();
    for (; !ids.containsKey(at); at = at.removeLastSegment()) {
      if (at.getSegments().size() == 1) return null;
      positions = SEPARATOR + at.getLastSegment().getType() + ":" + at.getLastSegment().getValue() + positions;
    }
    return new TestCase(ids.get(at) + positions, titleOf(found.get(at)), nameOf(test, plan), methodOf(found.get(at)));
  }

  /** The engine and the outermost class are left out, since every case of the suite would repeat them. */
  private static String nameOf(TestIdentifier test, TestPlan plan) {
    List<String> names = new ArrayList<>();
    for (TestIdentifier at = test; at != null; at = plan.getParent(at).orElse(null)) {
      if (at != test && at.getUniqueIdObject().getSegments().size() <= 2) break;
      String name = at.getDisplayName();
      if (at.getSource().orElse(null) instanceof MethodSource source && name.startsWith(source.getMethodName() + "(")) {
        name = source.getMethodName();
      }
      // JUnit 4 gives a class's full name, which has the student's package.
      if (at.getSource().orElse(null) instanceof ClassSource type && name.equals(type.getClassName())) {
        name = name.replaceFirst(".*[.$]", "").replace(Helpers.RENAMED, "");
      }
      // JUnit 4 repeats a row's name at the end of each of its tests.
      if (names.isEmpty() || !name.startsWith("[") || !names.get(0).endsWith(name)) names.add(0, name);
    }
    return String.join(" > ", names);
  }

  private static String titleOf(TestDescriptor test) {
    if (test.getSource().orElse(null) instanceof MethodSource source) return source.getMethodName();
    return test.getDisplayName().replaceFirst("(?s)(?<=.)[(\\[].*", "").replace(Helpers.RENAMED, "");
  }

  private static String classNameOf(TestDescriptor test) {
    Object source = test.getSource().orElse(null);
    String name = "";
    if (source instanceof MethodSource method) name = method.getClassName();
    if (source instanceof ClassSource type) name = type.getClassName();
    return shortNameOf(name);
  }

  /** A class's name as it is in our ids. */
  static String shortNameOf(String name) {
    return name.substring(name.lastIndexOf('.') + 1).replace(Helpers.RENAMED, "");
  }

  private static Method methodOf(TestDescriptor test) {
    return test.getSource().orElse(null) instanceof MethodSource source ? source.getJavaMethod() : null;
  }
}
