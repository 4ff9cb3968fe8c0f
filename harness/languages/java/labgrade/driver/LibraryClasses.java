package labgrade.driver;

import java.util.ArrayList;
import java.util.List;
import labgrade.library.Jars;

/** The classes in the lab's jars. */
final class LibraryClasses implements ClassSource {

  static final LibraryClasses INSTANCE = new LibraryClasses();

  private LibraryClasses() {}

  @Override
  public List<String> namesOf(String simpleName) {
    List<String> found = new ArrayList<>();
    String ending = "." + simpleName;
    for (String name : Jars.classNames()) {
      // JUnit has a `Node` and an `Order`, and a step that names one means the student's.
      if ((name.endsWith(ending) || name.equals(simpleName)) && !Frameworks.shares(name)) found.add(name);
    }
    return found;
  }
}
