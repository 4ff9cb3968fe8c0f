package labgrade.compiler;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes annotations that editors add, such as `@NotNull`. They do nothing in a run, and the JDK lacks them. */
final class EditorAnnotations {

  private static final List<String> PACKAGES = List.of(
    "org.jetbrains.annotations.",
    "org.intellij.lang.annotations.",
    "org.eclipse.jdt.annotation.",
    "org.netbeans.api.annotations.common.",
    "org.jspecify.annotations.",
    "org.checkerframework.checker.nullness.qual.",
    "edu.umd.cs.findbugs.annotations.",
    "androidx.annotation.",
    "com.sun.istack.",
    "jakarta.annotation.",
    "javax.annotation."
  );
  /** What an import of a whole package is taken to bring. */
  private static final List<String> USUAL = List.of(
    (
      "NotNull NonNull Nonnull Nullable CheckForNull NullMarked NonNullByDefault NotNullByDefault Contract Range " +
      "Unmodifiable UnmodifiableView UnknownNullability Nls NonNls TestOnly VisibleForTesting CheckReturnValue"
    ).split(" ")
  );
  private static final Pattern IMPORT = Pattern.compile("\\bimport\\s+([\\w.]+\\*?)\\s*;");
  private static final Pattern USE = Pattern.compile("@\\s*([\\w.]+)(\\s*\\([^()]*\\))?");

  private EditorAnnotations() {}

  static Source remove(Source source) {
    String code = source.maskedSource().code;
    Set<String> names = new HashSet<>();
    for (Matcher line = IMPORT.matcher(code); line.find(); ) {
      String path = line.group(1);
      if (!isEditors(path)) continue;
      names.addAll(path.endsWith("*") ? USUAL : List.of(path.substring(path.lastIndexOf('.') + 1)));
      source.replace(line.start(), line.end(), "");
    }
    for (Matcher use = USE.matcher(code); use.find(); ) {
      String name = use.group(1);
      if (isEditors(name) || names.contains(name.replaceFirst("\\..*", ""))) source.replace(
        use.start(),
        use.end(),
        " "
      );
    }
    return source.edited();
  }

  private static boolean isEditors(String path) {
    return !path.startsWith("javax.annotation.processing.") && PACKAGES.stream().anyMatch(path::startsWith);
  }
}
