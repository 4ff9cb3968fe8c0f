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
    for (String name : Jars.classNames()) if (name.endsWith(ending) || name.equals(simpleName)) found.add(name);
    return found;
  }
}
