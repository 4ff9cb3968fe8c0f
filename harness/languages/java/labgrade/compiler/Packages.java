package labgrade.compiler;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import labgrade.library.Jars;

/** Assigns files to packages. A student's files may declare any package or none, sometimes by accident. */
final class Packages {

  private static final String NAME = "([\\p{javaJavaIdentifierPart}.]+)";
  private static final Pattern PACKAGE = Pattern.compile("\\bpackage\\s+" + NAME + "\\s*;");
  private static final Pattern IMPORT = Pattern.compile("\\bimport\\s+(static\\s+)?" + NAME + "(\\*?)\\s*;");

  private final List<Source> sources;
  private final Set<String> declared = new HashSet<>();
  private final Set<String> stems = new HashSet<>();
  /** The package of most of the student's files. */
  private String home = "";

  Packages(List<Source> sources) {
    this.sources = sources;
    List<String> named = new ArrayList<>();
    for (Source source : sources) {
      stems.add(source.stem());
      String name = packageOf(source);
      if (!name.isEmpty()) declared.add(name);
      if (!name.isEmpty() && source.own) named.add(name);
    }
    for (String name : named) {
      if (Collections.frequency(named, name) > Collections.frequency(named, home)) home = name;
    }
  }

  /**
   * Keeps the student's packages. A provided file goes in the package that it is imported from, or else in the
   * student's main one.
   */
  List<Source> asWritten() {
    List<Source> laidOut = new ArrayList<>();
    for (Source source : sources) laidOut.add(source.own ? source : move(source, importedFrom(source)));
    return laidOut;
  }

  /** Drops imports of those of the student's packages that have no graded file, since javac would refuse them. */
  List<Source> withoutEmptyImports(List<String> ownPackages) {
    List<Source> edited = new ArrayList<>();
    for (Source source : sources) {
      for (Matcher line = IMPORT.matcher(source.maskedSource().code); line.find(); ) {
        String name = line.group(2).replaceFirst("\\.$", "");
        boolean isEmpty = !declared.contains(name) && !LibraryClass.hasPackage(name);
        if (ownPackages.contains(name) && isEmpty) source.replace(line.start(), line.end(), "");
      }
      edited.add(source.edited());
    }
    return edited;
  }

  /** Every file in the package that it declares, or null where no provided file declares another than the main one. */
  List<Source> asDeclared() {
    boolean differs = sources.stream().anyMatch(source -> !source.own && !packageOf(source).equals(home));
    return differs ? sources : null;
  }

  /** Every file in one package, or null where that would change nothing or put two classes of one name together. */
  List<Source> together() {
    if (sources.stream().anyMatch(Source::sharesName)) return null;
    List<Source> written = asWritten();
    List<Source> laidOut = new ArrayList<>();
    boolean differs = false;
    for (Source source : sources) {
      Source moved = move(source, home);
      differs |= !moved.text.equals(written.get(laidOut.size()).text);
      laidOut.add(moved);
    }
    return differs ? laidOut : null;
  }

  /**
   * Every file in the unnamed package, since only there can provided files and helpers see a library's classes that are
   * in it. Null where there are none, or where that would put two classes of one name together.
   */
  List<Source> besideLibraries() {
    if (home.isEmpty() || !LibraryClass.hasPackage("") || sources.stream().anyMatch(Source::sharesName)) return null;
    List<Source> laidOut = new ArrayList<>();
    for (Source source : sources) laidOut.add(move(source, ""));
    return laidOut;
  }

  private String importedFrom(Source provided) {
    for (Source source : sources) {
      for (Matcher line = IMPORT.matcher(source.maskedSource().code); source.own && line.find(); ) {
        String path = line.group(2) + line.group(3);
        int at = (path + ".").indexOf("." + provided.stem() + ".");
        if (at > 0 && !isOutside(path)) return path.substring(0, at);
        if (path.equals(packageOf(provided) + ".*")) return packageOf(provided);
      }
    }
    return home;
  }

  private Source move(Source source, String target) {
    Matcher declaration = PACKAGE.matcher(source.maskedSource().code);
    String line = target.isEmpty() ? "" : "package " + target + ";";
    if (!declaration.find()) source.insert(0, line);
    else if (!declaration.group(1).equals(target)) source.replace(declaration.start(), declaration.end(), line);

    for (Matcher found = IMPORT.matcher(source.maskedSource().code); found.find(); ) {
      String rest = withoutPackage(found.group(2) + found.group(3));
      if (rest == null) continue;
      // Nothing can be imported from the unnamed package.
      String kind = found.group(1) == null ? "import " : "import static ";
      source.replace(found.start(), found.end(), target.isEmpty() ? "" : kind + target + "." + rest + ";");
    }
    return source.edited();
  }

  /** What follows the package in an import of the lab's own classes. Null for any other import. */
  private String withoutPackage(String path) {
    if (path.endsWith(".*") && declared.contains(path.substring(0, path.length() - 2))) return "*";
    List<String> parts = List.of(path.split("\\."));
    for (int i = 0; i < parts.size() && !isOutside(path); i++) {
      if (stems.contains(parts.get(i))) return String.join(".", parts.subList(i, parts.size()));
    }
    return null;
  }

  /** Whether an import is of the JDK or of a library, whose classes may have the same names as the lab's. */
  private boolean isOutside(String path) {
    for (int dot = path.indexOf('.'); dot != -1; dot = path.indexOf('.', dot + 1)) {
      String name = path.substring(0, dot);
      if (LibraryClass.hasPackage(name) && !declared.contains(name)) return true;
    }
    return path.startsWith("java.") || path.startsWith("javax.");
  }

  private static String packageOf(Source source) {
    Matcher declaration = PACKAGE.matcher(source.maskedSource().code);
    return declaration.find() ? declaration.group(1) : "";
  }
}
