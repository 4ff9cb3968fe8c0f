package labgrade.compiler;

import static java.util.Map.entry;

import java.util.Map;
import java.util.Set;

/** The parts of the JDK that use randomness, the clock or the process, and the stand-in that replaces each. */
final class StandIns {

  static final String PACKAGE = "labgrade.runtime";

  static final Set<String> GENERATORS = Set.of("java.util.Random", "java.security.SecureRandom");

  /** Each has a stand-in of the same simple name. */
  static final Set<String> TYPES = Set.of(
    "java.util.Random",
    "java.util.SplittableRandom",
    "java.util.concurrent.ThreadLocalRandom",
    "java.security.SecureRandom",
    "java.io.Console",
    "java.lang.IO"
  );

  /** Methods and fields that are replaced by static ones. The expression before the dot is dropped. */
  static final Map<String, String> MEMBERS = Map.ofEntries(
    entry("java.lang.Math.random", "RandomStandIns.random"),
    entry("java.lang.StrictMath.random", "RandomStandIns.random"),
    entry("java.util.Collections.shuffle", "RandomStandIns.shuffle"),
    entry("java.util.UUID.randomUUID", "RandomStandIns.randomUUID"),
    entry("java.util.random.RandomGenerator.getDefault", "RandomStandIns.generator"),
    entry("java.util.random.RandomGenerator.of", "RandomStandIns.generator"),
    entry("java.util.random.RandomGeneratorFactory.create", "RandomStandIns.generator"),
    entry("java.lang.System.currentTimeMillis", "Time.currentTimeMillis"),
    entry("java.lang.System.nanoTime", "Time.nanoTime"),
    entry("java.lang.Thread.sleep", "Time.sleep"),
    entry("java.time.Clock.system", "Time.clock"),
    entry("java.time.Clock.systemUTC", "Time.clock"),
    entry("java.time.Clock.systemDefaultZone", "Time.clock"),
    entry("java.time.InstantSource.system", "Time.clock"),
    entry("java.lang.System.exit", "Stop.exit"),
    entry("java.lang.Runtime.exit", "Stop.exit"),
    entry("java.lang.Runtime.halt", "Stop.exit"),
    entry("java.lang.System.console", "Streams.console"),
    entry("java.io.FileDescriptor.in", "Streams.in"),
    entry("java.io.FileDescriptor.out", "Streams.out"),
    entry("java.io.FileDescriptor.err", "Streams.err")
  );

  private StandIns() {}
}
