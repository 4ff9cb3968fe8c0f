package labgrade.json;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what the harness wrote with `JSON.stringify`, which is valid and has no spaces between tokens. */
final class JsonReader {

  /** Parsed numbers are cached, because parsing a fraction is slow in a cold JVM and the same few dice values recur. */
  private static final Map<String, Double> NUMBERS = new HashMap<>();
  private static final int MAX_NUMBERS = 1000;

  private final char[] text;
  private int at;

  JsonReader(String text) {
    this.text = text.toCharArray();
  }

  Object read() {
    if (skip('{')) return object();
    if (skip('[')) return list();
    if (skip('"')) return string();
    int start = at;
    while (at < text.length && text[at] != ',' && text[at] != ']' && text[at] != '}') at++;
    String word = new String(text, start, at - start);
    return switch (word) {
      case "null" -> null;
      case "true", "false" -> Boolean.valueOf(word);
      default -> number(word);
    };
  }

  private static Double number(String word) {
    Double number = NUMBERS.get(word);
    if (number == null) number = Double.valueOf(word);
    if (NUMBERS.size() < MAX_NUMBERS) NUMBERS.put(word, number);
    return number;
  }

  private Map<Object, Object> object() {
    Map<Object, Object> object = new HashMap<>();
    while (!skip('}')) {
      Object key = read();
      skip(':');
      object.put(key, read());
      skip(',');
    }
    return object;
  }

  private List<Object> list() {
    List<Object> list = new ArrayList<>();
    while (!skip(']')) {
      list.add(read());
      skip(',');
    }
    return list;
  }

  private String string() {
    StringBuilder string = null;
    for (;;) {
      int start = at;
      while (text[at] != '"' && text[at] != '\\') at++;
      String plain = new String(text, start, at - start);
      if (text[at++] == '"') return string == null ? plain : string.append(plain).toString();
      string = string == null ? new StringBuilder(plain) : string.append(plain);
      if (skip('u')) {
        string.append((char) Integer.parseInt(new String(text, at, 4), 16));
        at += 4;
      } else {
        string.append("\"\\/\b\f\n\r\t".charAt("\"\\/bfnrt".indexOf(text[at++])));
      }
    }
  }

  private boolean skip(char expected) {
    if (text[at] != expected) return false;
    at++;
    return true;
  }
}
