package labgrade.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Source with its comments and literals blanked, for finding the tokens that javac's trees give no position for. */
final class MaskedSource {

  record Comment(int start, String text) {}

  final String code;
  final List<Comment> comments = new ArrayList<>();

  MaskedSource(String text) {
    StringBuilder masked = new StringBuilder(text);
    for (int at = 0; at < text.length(); ) {
      int end = endOfBlank(text, at);
      if (end > at && text.charAt(at) == '/') comments.add(new Comment(at, text.substring(at, end)));
      for (int i = at; i < end; i++) masked.setCharAt(i, ' ');
      at = Math.max(end, at + 1);
    }
    code = masked.toString();
  }

  /** The first match at or after `from`, or null. */
  Matcher find(String regex, int from) {
    Matcher matcher = Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS).matcher(code);
    return matcher.find(from) ? matcher : null;
  }

  /** The position after the brace that closes the one at `open`, or -1. */
  int endOfBlock(int open) {
    int depth = 0;
    for (int at = open; at < code.length(); at++) {
      if (code.charAt(at) == '{') depth++;
      if (code.charAt(at) == '}' && --depth == 0) return at + 1;
    }
    return -1;
  }

  boolean isBalanced() {
    return code.replace("{", "").length() == code.replace("}", "").length();
  }

  private static int endOfBlank(String text, int at) {
    char first = text.charAt(at);
    if (first != '/' && first != '"' && first != '\'') return at;
    if (text.startsWith("//", at)) return after(text, at + 2, "\n", false);
    if (text.startsWith("/*", at)) return after(text, at + 2, "*/", false);
    if (text.startsWith("\"\"\"", at)) return after(text, at + 3, "\"\"\"", true);
    if (first == '/') return at;
    // A literal that isn't closed ends with its line.
    int end = at + 1;
    while (end < text.length() && text.charAt(end) != first && text.charAt(end) != '\n') {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    return Math.min(end + 1, text.length());
  }

  private static int after(String text, int from, String closer, boolean escapes) {
    for (int at = from; at < text.length(); at++) {
      if (text.startsWith(closer, at)) return at + closer.length();
      if (escapes && text.charAt(at) == '\\') at++;
    }
    return text.length();
  }
}
