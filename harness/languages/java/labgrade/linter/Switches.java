package labgrade.linter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import labgrade.json.Json;

/**
 * Disables the comments and annotations with which a student could switch a rule off, by changing their letters. The
 * filters themselves stay, so what they exempt in code, such as a text block, or in the starter's lines, is exempt.
 */
final class Switches {

  /** What makes a filter start and, for a region, stop. `inStrings` says whether a string could serve as well. */
  private record Trigger(Pattern off, Pattern on, boolean inStrings) {}

  private static final Pattern ANNOTATION = Pattern.compile("\\bSuppressWarnings\\b");
  private static final Pattern COMMENT = Pattern.compile("//|/\\*");
  private static final Pattern DIRECTIVE = Pattern.compile("(?i)checkstyle|suppress|off|//");
  private static final Pattern ADDRESS = Pattern.compile("http|://");
  private static final List<String> LIMITS = List.of("check", "id", "message");

  private final List<Trigger> triggers = new ArrayList<>();

  Switches(Rules rules) {
    collect(rules);
  }

  static boolean hasGivenAnnotation(Json file) {
    String[] lines = file.text("text").split("\n", -1);
    return keptIn(file)
      .stream()
      .anyMatch(index -> ANNOTATION.matcher(lines[index]).find());
  }

  String disableIn(Json file, boolean annotations) {
    String text = file.text("text");
    if (triggers.isEmpty() && !annotations) return text;
    Set<Integer> kept = keptIn(file);
    Blanks blanks = Blanks.of(text);
    String[] lines = text.split("\n", -1);
    for (Trigger trigger : triggers) {
      // A region whose end was moved or deleted would cover code that the instructor never exempted.
      boolean intact =
        trigger.on() == null ||
        file
          .texts("lost")
          .stream()
          .noneMatch(line -> has(trigger.on(), line));
      String[] blank = (trigger.inStrings() ? blanks.commentsAndStrings() : blanks.comments()).split("\n", -1);
      for (int i = 0; i < lines.length; i++) {
        if (!(intact && kept.contains(i))) lines[i] = disable(trigger.off(), lines[i], blank[i]);
      }
    }
    for (int i = 0; annotations && i < lines.length; i++) {
      if (!kept.contains(i)) lines[i] = ANNOTATION.matcher(lines[i]).replaceAll("SuppressWarningz");
    }
    return String.join("\n", lines);
  }

  private static String disable(Pattern off, String line, String blank) {
    if (line.equals(blank) || !has(off, line) || has(off, blank)) return line;
    StringBuilder changed = new StringBuilder(line);
    for (Matcher match = off.matcher(line); match.find(); ) {
      changed.replace(match.start(), match.end(), blank.substring(match.start(), match.end()));
    }
    return has(off, changed.toString()) ? blank : changed.toString();
  }

  /** The comment filters match a comment's own text, so a pattern may be tied to its start or its end. */
  private static boolean has(Pattern pattern, String line) {
    if (pattern.matcher(line).find()) return true;
    for (Matcher start = COMMENT.matcher(line); start.find(); ) {
      int close = start.group().equals("/*") ? line.indexOf("*/", start.end()) : -1;
      int end = close < 0 ? line.length() : close + 2;
      if (pattern.matcher(line).region(start.start(), end).find()) return true;
      if (
        pattern
          .matcher(line)
          .region(start.end(), close < 0 ? end : close)
          .find()
      ) return true;
    }
    return false;
  }

  private void collect(Rules module) {
    switch (module.simpleName()) {
      case "SuppressionCommentFilter" -> addRegion(module, "", false);
      case "SuppressWithPlainTextCommentFilter" -> addRegion(module, "// ", true);
      case "SuppressWithNearbyCommentFilter" -> addNearby(module, "commentFormat", false);
      case "SuppressWithNearbyTextFilter" -> addNearby(module, "nearbyTextPattern", true);
      default -> module.children().forEach(this::collect);
    }
  }

  private void addRegion(Rules filter, String prefix, boolean readsStrings) {
    String off = filter.properties().getOrDefault("offCommentFormat", prefix + "CHECKSTYLE:OFF");
    String on = filter.properties().getOrDefault("onCommentFormat", prefix + "CHECKSTYLE:ON");
    add(filter, off, Pattern.compile(on), readsStrings);
  }

  private void addNearby(Rules filter, String property, boolean readsStrings) {
    add(filter, filter.properties().getOrDefault(property, "SUPPRESS CHECKSTYLE (\\w+)"), null, readsStrings);
  }

  /** A filter for fixed rules may describe what is exempt, such as a web address or a query, rather than a switch. */
  private void add(Rules filter, String off, Pattern on, boolean readsStrings) {
    boolean isLimited = LIMITS.stream()
      .flatMap(limit -> Stream.of(limit + "Format", limit + "Pattern"))
      .map(filter.properties()::get)
      .anyMatch(value -> value != null && !value.matches(".*\\$\\d.*|\\.\\*"));
    if (isLimited && ADDRESS.matcher(off).find()) return;
    triggers.add(new Trigger(Pattern.compile(off), on, readsStrings && (!isLimited || DIRECTIVE.matcher(off).find())));
  }

  private static Set<Integer> keptIn(Json file) {
    Set<Integer> kept = new HashSet<>();
    for (Json index : file.items("kept")) kept.add(((Number) index.raw()).intValue());
    return kept;
  }
}
