package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import labgrade.compiler.Compilation.Unit;

/**
 * Fits the lab's helpers to one submission, which already compiles without them. They move to the package of the
 * classes that they use, and a class whose name the submission also uses is renamed.
 */
public final class Helpers {

  /** See `Support` in `model/support.ts`. */
  record Request(List<Source> sources, List<String> labFiles, List<String> labNames) {}

  public static final String PREFIX = "helper:";
  public static final String RENAMED = "_LabHelper";
  private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*";
  private static final Pattern WORDS = Pattern.compile(WORD);
  private static final Pattern DOTTED = Pattern.compile(
    "(?<![.\\p{javaJavaIdentifierPart}])" + WORD + "(\\." + WORD + ")*"
  );

  /** The name that each of the helpers' top-level classes is compiled under. */
  private final Map<String, String> names = new LinkedHashMap<>();
  /** The package that each of them is compiled in. */
  private final Map<String, String> homes = new HashMap<>();
  private final List<Unit> units;
  private final List<String> labFiles;
  private final Elements elements;
  /** The package of each top-level class of the submission. */
  private final Map<String, String> packages = new HashMap<>();

  Helpers(Request request, Compilation submission) throws IOException {
    labFiles = request.labFiles();
    units = new Compilation(request.sources(), false).units;
    elements = submission.task.getElements();
    Set<String> taken = new HashSet<>();
    for (Unit unit : submission.units) {
      taken.addAll(wordsIn(unit));
      String name = packageOf(unit);
      for (String type : typesIn(unit)) {
        // Of two classes with one name, the spec means the one whose file has no folders in its name.
        if (unit.source().name.equals(type + ".java")) packages.put(type, name);
        else packages.putIfAbsent(type, name);
      }
    }
    for (Unit unit : units) {
      for (String type : typesIn(unit)) names.put(type, taken.contains(type) ? type + RENAMED : type);
    }
  }

  List<Source> fitted() {
    List<String> used = new ArrayList<>();
    for (Unit unit : units) {
      for (String word : wordsIn(unit)) if (isSubmitted(word, unit)) used.add(packages.get(word));
    }
    // Nothing can be imported from the unnamed package.
    String common = "";
    Collections.sort(used);
    for (String name : used.contains("") ? List.<String>of() : used) {
      if (Collections.frequency(used, name) > Collections.frequency(used, common)) common = name;
    }
    // A helper stays in a package that the submission has too, since it may use what only that package can see.
    List<String> chosen = new ArrayList<>();
    for (Unit unit : units) {
      boolean stays = !common.isEmpty() && used.contains(packageOf(unit));
      chosen.add(stays ? packageOf(unit) : common);
      for (String type : typesIn(unit)) homes.put(type, chosen.get(chosen.size() - 1));
    }
    List<Source> fitted = new ArrayList<>();
    for (int i = 0; i < units.size(); i++) fitted.add(fit(units.get(i), chosen.get(i)));
    return fitted;
  }

  private static String packageOf(Unit unit) {
    return unit.tree().getPackageName() == null ? "" : unit.tree().getPackageName().toString();
  }

  private Source fit(Unit unit, String home) {
    StringBuilder head = new StringBuilder(home.isEmpty() ? "" : "package " + home + ";");
    Map<String, String> spellings = new HashMap<>(names);
    for (String word : wordsIn(unit)) {
      if (names.containsKey(word)) {
        // A word may merely look like a helper that this one can't see.
        boolean imports = !homes.get(word).equals(home) && !typesIn(unit).contains(word) && isPublic(word);
        if (imports) head.append("import " + homes.get(word) + "." + names.get(word) + ";");
        continue;
      }
      if (!packages.containsKey(word)) {
        // A class that the student lacks must stay unresolved, even if the JDK or a library has one of its name.
        if (labFiles.contains(word) && outsideClassOf(word, unit) == null) spellings.put(word, word + RENAMED);
        continue;
      }
      String outside = outsideClassOf(word, unit);
      if (outside != null) head.append("import " + outside + ";");
      else if (!packages.get(word).equals(home)) head.append("import " + packages.get(word) + "." + word + ";");
    }
    unit.source().insert(0, head.toString());
    if (unit.tree().getPackage() != null) unit.replace(unit.tree().getPackage(), "");
    for (ImportTree line : unit.tree().getImports()) {
      String path = line.getQualifiedIdentifier().toString();
      String rest = fromLabClass(path);
      if (rest == null) continue;
      String owner = rest.split("\\.")[0];
      String spelled = names.getOrDefault(owner, owner) + rest.substring(owner.length());
      String target = names.containsKey(owner) ? homes.get(owner) : packages.getOrDefault(owner, "");
      boolean kept = !target.isEmpty() && rest.contains(".");
      unit.replace(line, kept ? "import " + (line.isStatic() ? "static " : "") + target + "." + spelled + ";" : "");
      if (!kept && rest.contains(".")) spellOut(spelled, spellings);
    }
    for (Matcher found = DOTTED.matcher(unit.source().maskedSource().code); found.find(); ) {
      String rest = fromLabClass(found.group());
      String path = rest == null ? found.group() : rest;
      String first = path.split("\\.")[0];
      String spelled = spellings.getOrDefault(first, first) + path.substring(first.length());
      if (!spelled.equals(found.group())) unit.source().replace(found.start(), found.end(), spelled);
    }
    return unit.source().edited();
  }

  /** Members of a class in the unnamed package can't be imported, so each use gets the class's name in front. */
  private void spellOut(String imported, Map<String, String> spellings) {
    String owner = imported.substring(0, imported.lastIndexOf('.'));
    List<String> members = new ArrayList<>(List.of(imported.substring(owner.length() + 1)));
    TypeElement type = imported.endsWith("*") ? elements.getTypeElement(owner) : null;
    for (Element member : type == null ? List.<Element>of() : type.getEnclosedElements()) {
      Set<Modifier> modifiers = member.getModifiers();
      if (modifiers.contains(Modifier.STATIC) && !modifiers.contains(Modifier.PRIVATE)) members.add(
        member.getSimpleName().toString()
      );
    }
    for (String member : members) spellings.putIfAbsent(member, owner + "." + member);
  }

  /** What follows the package in a qualified name of one of the lab's classes. Null for any other name. */
  private String fromLabClass(String path) {
    List<String> parts = List.of(path.split("\\."));
    for (int i = 0; i < parts.size(); i++) {
      String part = parts.get(i);
      if (!Character.isUpperCase(part.charAt(0))) continue;
      if (i == 0 || !(names.containsKey(part) || labFiles.contains(part))) return null;
      String qualifier = String.join(".", parts.subList(0, i));
      boolean outside =
        !qualifier.equals(packages.get(part)) && elements.getTypeElement(qualifier + "." + part) != null;
      return outside ? null : String.join(".", parts.subList(i, parts.size()));
    }
    return null;
  }

  private boolean isPublic(String helper) {
    for (Unit unit : units) {
      for (Tree tree : unit.tree().getTypeDecls()) {
        if (!(tree instanceof ClassTree type) || !type.getSimpleName().contentEquals(helper)) continue;
        return type.getModifiers().getFlags().contains(Modifier.PUBLIC);
      }
    }
    return false;
  }

  private boolean isSubmitted(String word, Unit unit) {
    return packages.containsKey(word) && !names.containsKey(word) && outsideClassOf(word, unit) == null;
  }

  /** The class of the JDK or of a library that a helper means by a name, which a student's own class must not hide. */
  private String outsideClassOf(String word, Unit unit) {
    List<String> candidates = new ArrayList<>();
    for (ImportTree line : unit.tree().getImports()) {
      String path = line.getQualifiedIdentifier().toString();
      if (path.endsWith("." + word) && !line.isStatic() && fromLabClass(path) == null) candidates.add(0, path);
      if (path.endsWith(".*") && !labFiles.contains(word)) candidates.add(path.replace("*", word));
    }
    if (!labFiles.contains(word)) candidates.add("java.lang." + word);
    for (String name : candidates) {
      if (!name.equals(packages.get(word) + "." + word) && elements.getTypeElement(name) != null) return name;
    }
    return null;
  }

  private static Set<String> wordsIn(Unit unit) {
    Set<String> words = new HashSet<>();
    for (Matcher found = WORDS.matcher(unit.source().maskedSource().code); found.find(); ) words.add(found.group());
    return words;
  }

  private static List<String> typesIn(Unit unit) {
    List<String> types = new ArrayList<>();
    for (Tree tree : unit.tree().getTypeDecls()) {
      if (tree instanceof ClassTree type) types.add(type.getSimpleName().toString());
    }
    return types;
  }
}
