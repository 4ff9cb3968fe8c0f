package labgrade.driver;

import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import labgrade.compiler.Helpers;
import labgrade.json.Json;

/** Carries out a `SuiteTask`. */
final class SuiteRun {

  private static final String NO_CASE = "The suite makes its cases from this code, and did not get this one.";

  private final TestPlatform platform;
  private final ExceptionClassifier classifier;
  private final Loader loader;
  private final Json task;
  private final String suite;
  private final boolean goesOn;
  private final Consumer<Object> report;
  private final List<String> waiting = new ArrayList<>();

  /** `report` gets each `TestResult` as soon as it is known. */
  SuiteRun(TestPlatform platform, Loader loader, ExceptionClassifier classifier, Json task, Consumer<Object> report) {
    this.platform = platform;
    this.loader = loader;
    this.classifier = classifier;
    this.task = task;
    this.report = report;
    suite = task.text("suite");
    goesOn = Boolean.TRUE.equals(task.get("goesOn").raw());
  }

  void execute() throws ReflectiveOperationException {
    // Maven, Gradle and the IDEs all run tests with `assert` statements on.
    for (String name : loader.program.classes.keySet()) loader.setClassAssertionStatus(name, true);
    List<Class<?>> classes = classes();
    if (task.text("kind").equals("tests")) run(classes, task.texts("ids"));
    else for (TestOutcome outcome : platform.list(classes)) {
      Map<String, Object> result = resultOf(outcome);
      result.putAll(Json.object("graded", GradedTests.of(outcome.test().method())));
      report.accept(result);
    }
  }

  private void run(List<Class<?>> classes, List<String> ids) {
    // A test that has lost an annotation to a compile error could be missed, or run without its rows.
    for (String id : goesOn ? ids.subList(ids.size() - 1, ids.size()) : ids) {
      for (String end : List.of("", Helpers.RENAMED))
        loader.blockIfBroken(simpleOwnerOf(id) + end + "." + titleOf(id) + "()");
    }
    waiting.addAll(ids);
    platform.run(classes, ids, goesOn, this::take);
    if (goesOn) waiting.retainAll(List.of(ids.get(ids.size() - 1)));
    if (waiting.isEmpty()) return;
    String id = waiting.get(0);
    loader.blockIfBroken(Helpers.PREFIX + simpleOwnerOf(id));
    // JUnit 4 has one failing test in place of them all when it can't make a class's rows.
    List<TestOutcome> instead = new ArrayList<>();
    platform.run(classes, List.of(id.split("#")[0] + "#initializationError"), false, instead::add);
    Throwable thrown = instead.isEmpty() ? new AssertionError(NO_CASE) : instead.get(0).thrown();
    take(new TestOutcome(new TestCase(id, titleOf(id), titleOf(id), null), "failed", thrown));
  }

  private void take(TestOutcome outcome) {
    if (!classifier.ends(outcome.thrown())) report.accept(resultOf(outcome));
    if (outcome.thrown() == null || goesOn) waiting.remove(outcome.test().id());
    else waiting.clear();
  }

  /** `Cases.java` makes the ids. */
  private static String simpleOwnerOf(String id) {
    return id.replaceFirst("(?s)#.*", "").replaceFirst(".*\\$", "");
  }

  private static String titleOf(String id) {
    return id.substring(id.indexOf('#') + 1).replaceFirst("(?s)[~/].*", "");
  }

  /** The classes of the suite's file that a build tool would offer to JUnit. */
  private List<Class<?>> classes() throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : loader.program.classesOf(suite)) {
      Class<?> type = loader.loadClass(name);
      Class<?> outer = type.getEnclosingClass();
      if (outer == null || (Modifier.isStatic(type.getModifiers()) && !hasRunner(outer))) classes.add(type);
    }
    if (classes.isEmpty()) loader.blockIfBroken(suite.replaceFirst("(?<=:).*/", "").replaceFirst("\\.java$", ""));
    return classes;
  }

  /** A JUnit 4 runner such as `Enclosed` runs the nested classes itself. */
  private static boolean hasRunner(Class<?> type) {
    for (Annotation annotation : type.getAnnotations()) {
      if (annotation.annotationType().getName().equals("org.junit.runner.RunWith")) return true;
    }
    return false;
  }

  private Map<String, Object> resultOf(TestOutcome outcome) {
    Map<String, Object> result = Json.object(
      "id",
      outcome.test().id(),
      "title",
      outcome.test().title(),
      "name",
      outcome.test().name()
    );
    result.put("status", outcome.status());
    if (outcome.thrown() != null) result.put("failure", new TestFailures(classifier, suite).describe(outcome.thrown()));
    return result;
  }
}
