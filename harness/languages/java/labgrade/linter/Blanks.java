package labgrade.linter;

/**
 * Copies of a source file in which what the comments say, or what both comments and strings say, is replaced with `x`.
 * Every line keeps its length and its white space, and the code still parses.
 */
record Blanks(String comments, String commentsAndStrings) {
  static Blanks of(String text) {
    char[] comments = text.toCharArray();
    char[] both = text.toCharArray();
    for (int at = 0; at < text.length(); ) {
      String opening = openingAt(text, at);
      if (opening == null) {
        at++;
        continue;
      }
      boolean isComment = opening.startsWith("/");
      String closing = opening.equals("//") ? "\n" : opening.equals("/*") ? "*/" : opening;
      for (at += opening.length(); at < text.length() && !text.startsWith(closing, at); at++) {
        char next = text.charAt(at);
        if (next == '\n' && closing.length() == 1) break;
        // An escape is kept whole, since a part of one would not parse.
        if (next == '\\' && (!isComment || text.startsWith("u", at + 1))) at += isUnicodeEscape(text, at) ? 5 : 1;
        else if (!Character.isWhitespace(next) && !(isComment && next == '*')) {
          both[at] = 'x';
          if (isComment) comments[at] = 'x';
        }
      }
      at += text.startsWith(closing, at) ? closing.length() : 0;
    }
    return new Blanks(new String(comments), new String(both));
  }

  private static boolean isUnicodeEscape(String text, int at) {
    return at + 6 <= text.length() && text.substring(at + 1, at + 6).matches("u\\p{XDigit}{4}");
  }

  private static String openingAt(String text, int at) {
    for (String opening : new String[] { "//", "/*", "\"\"\"", "\"", "'" }) {
      if (text.startsWith(opening, at)) return opening;
    }
    return null;
  }
}
