package labgrade.driver;

import java.util.List;

/** Somewhere outside the lab's own files that steps may name classes from, such as the JDK or a library's jar. */
interface ClassSource {
  /** The binary names of the top-level classes here that have this simple name. */
  List<String> namesOf(String simpleName);
}
