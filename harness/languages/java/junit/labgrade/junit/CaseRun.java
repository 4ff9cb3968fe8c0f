package labgrade.junit;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import labgrade.driver.TestCase;
import labgrade.driver.TestOutcome;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;

/** Runs some cases in order. A failure in the set-up or the tear-down around a case is the case's own. */
final class CaseRun implements TestExecutionListener {

  /** JUnit has no way to stop early, and this is the only kind of error that it lets out of a listener. */
  private static final class Enough extends OutOfMemoryError {

    private static final long serialVersionUID = 1;
  }

  private final Cases cases;
  private final TestPlan plan;
  private final boolean goesOn;
  private final Consumer<TestOutcome> report;
  /** The ids of the cases that have no outcome yet. */
  private final Map<UniqueId, String> waiting;
  private final Map<UniqueId, TestIdentifier> seen = new HashMap<>();
  /** The latest outcome, which is held back since a tear-down may still change it. */
  private TestOutcome latest;

  CaseRun(Cases cases, TestPlan plan, boolean goesOn, Consumer<TestOutcome> report) {
    this.cases = cases;
    this.plan = plan;
    this.goesOn = goesOn;
    this.report = report;
    waiting = new LinkedHashMap<>(cases.targets());
    for (TestIdentifier root : plan.getRoots()) plan.getDescendants(root).forEach(this::dynamicTestRegistered);
  }

  void execute(Launcher launcher) {
    try {
      launcher.execute(plan, this);
    } catch (Enough enough) {
      // The failure is reported below.
    }
    flush();
  }

  @Override
  public void dynamicTestRegistered(TestIdentifier test) {
    seen.put(test.getUniqueIdObject(), test);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    if (waitingIn(test).isEmpty()) return;
    if (hasFailed() && !goesOn) throw new Enough();
    flush();
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    for (UniqueId target : waitingIn(test)) settle(target, "skipped", null);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.ABORTED) executionSkipped(test, "");
    else if (result.getStatus() == TestExecutionResult.Status.SUCCESSFUL) {
      if (waiting.containsKey(test.getUniqueIdObject())) settle(test.getUniqueIdObject(), "passed", null);
    } else {
      Throwable thrown = result.getThrowable().orElseGet(AssertionError::new);
      List<UniqueId> inside = waitingIn(test);
      for (UniqueId target : inside) settle(target, "failed", thrown);
      if (inside.isEmpty() && latest != null && !hasFailed()) latest = new TestOutcome(latest.test(), "failed", thrown);
    }
  }

  private List<UniqueId> waitingIn(TestIdentifier test) {
    return waiting
      .keySet()
      .stream()
      .filter(target -> target.hasPrefix(test.getUniqueIdObject()))
      .toList();
  }

  private void settle(UniqueId target, String status, Throwable thrown) {
    if (hasFailed() && !goesOn) return;
    flush();
    // Until a row is made, the test that holds it gives the name.
    UniqueId known = target;
    while (!seen.containsKey(known)) known = known.removeLastSegment();
    TestCase test = cases.caseOf(seen.get(known), plan);
    latest = new TestOutcome(new TestCase(waiting.remove(target), test.title(), test.name(), null), status, thrown);
  }

  private boolean hasFailed() {
    return latest != null && latest.thrown() != null;
  }

  private void flush() {
    if (latest != null) report.accept(latest);
    latest = null;
  }
}
