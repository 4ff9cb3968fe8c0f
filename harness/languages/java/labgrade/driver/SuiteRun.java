package labgrade.driver;

import java.io.InputStream;
import java.io.PrintStream;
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

  private final TestPlatform platform;
  private final ExceptionClassifier classifier;
  private final Program program;
  private final Json task;
  private final String suite;

  SuiteRun(TestPlatform platform, ExceptionClassifier classifier, Json task) {
    this.platform = platform;
    this.classifier = classifier;
    this.task = task;
    program = classifier.program();
    suite = task.text("suite");
  }

  /** Gives each `TestResult` to `report` as soon as it is known. */
  void execute(Consumer<Object> report) throws ReflectiveOperationException {
    if (task.text("kind").equals("listTests")) {
      for (TestOutcome outcome : platform.list(classesIn(enterLoader()))) {
        Map<String, Object> result = resultOf(outcome.test().id(), outcome);
        result.putAll(Json.object("graded", GradedTests.of(outcome.test().method())));
        report.accept(result);
      }
      return;
    }
    InputStream in = System.in;
    PrintStream out = System.out;
    PrintStream err = System.err;
    for (String id : task.texts("ids")) {
      TestOutcome outcome = run(id);
      if (classifier.ends(outcome.thrown())) return;
      report.accept(resultOf(id, outcome));
      if (outcome.thrown() != null) return;
      System.setIn(in);
      System.setOut(out);
      System.setErr(err);
    }
  }

  private TestOutcome run(String id) throws ClassNotFoundException {
    Loader loader = enterLoader();
    List<Class<?>> classes = classesIn(loader);
    String[] parts = id.split("[#~/]");
    String title = parts.length > 1 ? parts[1] : id;
    // A test that has lost an annotation to a compile error could be missed, or run without its rows.
    String owner = parts[0].substring(parts[0].lastIndexOf('$') + 1);
    for (String name : List.of(owner, owner + Helpers.RENAMED)) loader.blockIfBroken(name + "." + title + "()");
    TestOutcome outcome = platform.run(classes, id);
    if (outcome != null) return outcome;
    // JUnit 4 has one failing test in place of them all when it can't set the class up, or make its rows.
    outcome = platform.run(classes, parts[0] + "#initializationError");
    Throwable thrown = outcome == null ? null : outcome.thrown();
    loader.blockIfBroken(Helpers.PREFIX + owner);
    if (thrown == null) thrown = new AssertionError(
      "The suite makes its cases from this code, and did not get this one."
    );
    return new TestOutcome(new TestCase(id, title, title, null), "failed", thrown);
  }

  /** Each case gets fresh static fields, so that it does the same after other cases as it does alone. */
  private Loader enterLoader() {
    Loader loader = new Loader(program);
    // Maven, Gradle and the IDEs all run tests with `assert` statements on.
    for (String name : program.classes.keySet()) loader.setClassAssertionStatus(name, true);
    Thread.currentThread().setContextClassLoader(loader);
    return loader;
  }

  /** The classes of the suite's file that a build tool would offer to JUnit. */
  private List<Class<?>> classesIn(Loader loader) throws ClassNotFoundException {
    List<Class<?>> classes = new ArrayList<>();
    for (String name : program.classesOf(suite)) {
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

  private Map<String, Object> resultOf(String id, TestOutcome outcome) {
    Map<String, Object> result = Json.object("id", id, "title", outcome.test().title(), "name", outcome.test().name());
    result.put("status", outcome.status());
    if (outcome.thrown() != null) result.put("failure", new TestFailures(classifier, suite).describe(outcome.thrown()));
    return result;
  }
}
