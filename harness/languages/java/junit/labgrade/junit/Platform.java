package labgrade.junit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import labgrade.driver.TestOutcome;
import labgrade.driver.TestPlatform;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.JUnitException;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Lists and runs a suite's cases on the JUnit Platform. It is compiled apart, against the JUnit that was found. */
public final class Platform implements TestPlatform {

  private static final String JUPITER = Addresses.JUPITER;
  /** A logger that nothing refers to is collected, and its level is lost. */
  private static final Logger LOGGER = Logger.getLogger("org.junit");

  private final Launcher launcher;

  /** `vintage` is the class of the engine for JUnit 4, or null. */
  public Platform(Class<?> vintage) throws ReflectiveOperationException {
    LOGGER.setLevel(Level.OFF);
    LauncherConfig.Builder config = LauncherConfig.builder()
      .enableTestEngineAutoRegistration(false)
      .enableTestExecutionListenerAutoRegistration(false)
      .enablePostDiscoveryFilterAutoRegistration(false)
      .enableLauncherSessionListenerAutoRegistration(false)
      .enableLauncherDiscoveryListenerAutoRegistration(false)
      .addTestEngines(new JupiterTestEngine());
    if (vintage != null) config.addTestEngines((TestEngine) vintage.getConstructor().newInstance());
    launcher = LauncherFactory.create(config.build());
  }

  @Override
  public void warmUp() {
    run(
      List.of(WarmUp.class),
      List.of("WarmUp#rows/test-template-invocation:#1", "WarmUp#plain"),
      false,
      outcome -> {}
    );
  }

  @Override
  public List<TestOutcome> list(List<Class<?>> classes) {
    Cases cases = new Cases(null);
    TestPlan plan = launcher.discover(
      requestOf(selectorsOf(classes))
        .filters(cases, EngineFilter.includeEngines(JUPITER))
        .configurationParameter("junit.jupiter.extensions.autodetection.enabled", "true")
        .build()
    );
    Listing listing = new Listing(cases, plan);
    launcher.execute(plan, listing);
    List<TestOutcome> outcomes = new ArrayList<>(listing.outcomes());
    // JUnit 4 knows all its rows without running anything.
    plan = launcher.discover(
      requestOf(selectorsOf(classes)).filters(cases, EngineFilter.excludeEngines(JUPITER)).build()
    );
    outcomes.addAll(new Listing(cases, plan).outcomes());
    return outcomes;
  }

  @Override
  public void run(List<Class<?>> classes, List<String> ids, boolean goesOn, Consumer<TestOutcome> report) {
    CaseRun direct = byAddress(classes, ids, goesOn, report);
    (direct != null ? direct : byDiscovery(classes, ids, goesOn, report)).execute(launcher);
  }

  /** Null unless Jupiter finds every case at the address that was worked out for it. */
  private CaseRun byAddress(List<Class<?>> classes, List<String> ids, boolean goesOn, Consumer<TestOutcome> report) {
    Cases cases = new Cases(ids);
    try {
      List<UniqueId> addresses = Addresses.of(classes, ids);
      if (addresses == null) return null;
      TestPlan plan = launcher.discover(
        requestOf(addresses.stream().map(DiscoverySelectors::selectUniqueId).toList())
          .filters(cases, EngineFilter.includeEngines(JUPITER))
          .build()
      );
      return List.copyOf(cases.targets().keySet()).equals(addresses) ? new CaseRun(cases, plan, goesOn, report) : null;
    } catch (JUnitException | LinkageError unresolved) {
      // A whole discovery will either find the cases or report the same fault.
      return null;
    }
  }

  private CaseRun byDiscovery(List<Class<?>> classes, List<String> ids, boolean goesOn, Consumer<TestOutcome> report) {
    Cases cases = new Cases(ids);
    TestPlan plan = launcher.discover(requestOf(selectorsOf(classes)).filters(cases).build());
    Set<UniqueId> targets = cases.targets().keySet();
    // Only its own ids make Jupiter pick out a row, or keep to an order. JUnit 4 would make its rows a second time.
    boolean selects = targets
      .stream()
      .anyMatch(id -> id.getEngineId().orElseThrow().equals(JUPITER) && (ids.size() > 1 || !cases.wasDiscovered(id)));
    if (selects) plan = launcher.discover(
      requestOf(targets.stream().map(DiscoverySelectors::selectUniqueId).toList()).build()
    );
    return new CaseRun(cases, plan, goesOn, report);
  }

  private static List<? extends DiscoverySelector> selectorsOf(List<Class<?>> classes) {
    return classes.stream().map(DiscoverySelectors::selectClass).toList();
  }

  private static LauncherDiscoveryRequestBuilder requestOf(List<? extends DiscoverySelector> selectors) {
    return LauncherDiscoveryRequestBuilder.request()
      .selectors(selectors)
      .enableImplicitConfigurationParameters(false)
      // Only a wait for another thread can be measured in processor time. See `Timeouts`.
      .configurationParameter("junit.jupiter.execution.timeout.thread.mode.default", "SEPARATE_THREAD")
      .configurationParameter("junit.jupiter.execution.order.random.seed", "1");
  }
}
