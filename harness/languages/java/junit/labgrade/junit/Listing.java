package labgrade.junit;

import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import labgrade.driver.TestCase;
import labgrade.driver.TestOutcome;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Gathers the cases of a plan, once it has been run without its tests' bodies or has merely been discovered. */
final class Listing implements TestExecutionListener {

  private final Set<TestIdentifier> skipped = new HashSet<>();
  private final Set<TestIdentifier> failed = new HashSet<>();
  private final List<TestOutcome> listed = new ArrayList<>();
  private final Cases cases;
  private final TestPlan plan;

  Listing(Cases cases, TestPlan plan) {
    this.cases = cases;
    this.plan = plan;
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    skipped.add(test);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.ABORTED) skipped.add(test);
    if (result.getStatus() == TestExecutionResult.Status.FAILED) failed.add(test);
  }

  List<TestOutcome> outcomes() {
    for (TestIdentifier root : plan.getRoots()) add(root, false, false);
    return listed;
  }

  private void add(TestIdentifier test, boolean inSkipped, boolean inFailed) {
    boolean isSkipped = inSkipped || skipped.contains(test);
    boolean isFailed = inFailed || failed.contains(test);
    Set<TestIdentifier> children = plan.getChildren(test);
    for (TestIdentifier child : children) add(child, isSkipped, isFailed);
    // A test whose rows could not be made is listed itself, so that running it shows why.
    boolean isCase =
      test.isTest() || (children.isEmpty() && isSkipped) || (children.isEmpty() ? isFailed : failed.contains(test));
    TestCase found = isCase ? cases.caseOf(test, plan) : null;
    if (found == null) return;
    boolean isIgnored =
      isIgnored(found.method()) ||
      (test.getSource().orElse(null) instanceof ClassSource type && isIgnored(type.getJavaClass()));
    boolean isVintage = !test.getUniqueId().startsWith("[engine:junit-jupiter]");
    listed.add(new TestOutcome(found, isSkipped || (isVintage && isIgnored) ? "skipped" : "listed", null));
  }

  /** It goes by name, since JUnit 4 may not be there. */
  private static boolean isIgnored(AnnotatedElement element) {
    for (Annotation annotation : element == null ? new Annotation[0] : element.getAnnotations()) {
      if (annotation.annotationType().getName().equals("org.junit.Ignore")) return true;
    }
    return false;
  }
}
