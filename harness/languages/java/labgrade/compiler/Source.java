package labgrade.compiler;

import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.tools.SimpleJavaFileObject;

/**
 * A source file in memory. Edits are applied only by `edited`, so that the compiler's positions stay valid, and they
 * never change line numbers.
 */
final class Source extends SimpleJavaFileObject {

  private record Edit(int start, int end, String text) {}

  final String name;
  final String text;
  /** Whether it is the student's, rather than provided. */
  final boolean own;
  private final List<Edit> edits = new ArrayList<>();
  private MaskedSource maskedSource;

  Source(String name, String text, boolean own) {
    super(URI.create("memory:///" + baseNameOf(name).replaceAll("[^\\w.]", "_")), Kind.SOURCE);
    this.name = name;
    this.text = text;
    this.own = own;
  }

  String stem() {
    return baseNameOf(name).replaceFirst("\\.[^.]*$", "");
  }

  /** Whether another file has its name, and is the one that a step means by it. */
  boolean sharesName() {
    return name.contains("/");
  }

  boolean isHelper() {
    return !own && name.startsWith(Helpers.PREFIX);
  }

  private static String baseNameOf(String name) {
    return name.substring(name.lastIndexOf('/') + 1).replace(Helpers.PREFIX, "");
  }

  MaskedSource maskedSource() {
    if (maskedSource == null) maskedSource = new MaskedSource(text);
    return maskedSource;
  }

  /** An edit inside an earlier or larger one is dropped. */
  void replace(int start, int end, String replacement) {
    edits.add(new Edit(start, end, replacement));
  }

  void insert(int position, String insertion) {
    replace(position, position, insertion);
  }

  int editCount() {
    return edits.size();
  }

  Source edited() {
    edits.sort(
      Comparator.comparingInt(Edit::start).thenComparingInt(edit ->
        edit.start == edit.end ? Integer.MIN_VALUE : -edit.end
      )
    );
    StringBuilder result = new StringBuilder();
    int at = 0;
    for (Edit edit : edits) {
      if (edit.start < at) continue;
      result.append(text, at, edit.start).append(edit.text);
      for (at = edit.start; at < edit.end; at++) {
        if (text.charAt(at) == '\n') result.append('\n');
      }
    }
    edits.clear();
    return new Source(name, result.append(text, at, text.length()).toString(), own);
  }

  @Override
  public String getName() {
    return name;
  }

  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return baseNameOf(name).equals(simpleName.replace(Helpers.RENAMED, "") + kind.extension);
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }
}
