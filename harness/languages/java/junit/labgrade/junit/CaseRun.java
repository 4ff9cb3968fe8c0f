package labgrade.junit;

import labgrade.driver.TestCase;
import labgrade.driver.TestOutcome;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Follows the run of one case. A failure in the set-up or the tear-down around it is the case's own. */
final class CaseRun implements TestExecutionListener {

  private final Cases cases;
  private final UniqueId target;
  private TestPlan plan;
  private TestCase found;
  private boolean passed;
  private boolean skipped;
  private Throwable thrown;

  CaseRun(Cases cases, UniqueId target) {
    this.cases = cases;
    this.target = target;
  }

  @Override
  public void testPlanExecutionStarted(TestPlan plan) {
    this.plan = plan;
    for (TestIdentifier root : plan.getRoots()) plan.getDescendants(root).forEach(this::dynamicTestRegistered);
  }

  /** Until a row is made, the test that holds it gives the name. */
  @Override
  public void dynamicTestRegistered(TestIdentifier test) {
    TestCase known = target.hasPrefix(test.getUniqueIdObject()) ? cases.caseOf(test, plan) : null;
    if (known != null) found = known;
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    skipped |= target.hasPrefix(test.getUniqueIdObject());
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    switch (result.getStatus()) {
      case SUCCESSFUL -> passed |= test.getUniqueIdObject().equals(target);
      case ABORTED -> skipped = true;
      case FAILED -> thrown = thrown != null ? thrown : result.getThrowable().orElseGet(AssertionError::new);
    }
  }

  /** Null if the case was never reached, and nothing says why. */
  TestOutcome outcome() {
    if (found == null || (thrown == null && !skipped && !passed)) return null;
    return new TestOutcome(found, thrown != null ? "failed" : skipped ? "skipped" : "passed", thrown);
  }
}
