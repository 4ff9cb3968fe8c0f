package labgrade.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON value: a map, list, string, number, boolean or null. The JDK has no reader or writer of its own. */
public record Json(Object raw) {
  public static Json parse(String text) {
    return new Json(new JsonReader(text).read());
  }

  /** An object of alternating keys and values, without the keys whose value is null. */
  public static Map<String, Object> object(Object... pairs) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < pairs.length; i += 2) {
      if (pairs[i + 1] != null) object.put((String) pairs[i], pairs[i + 1]);
    }
    return object;
  }

  /** One line of ASCII. */
  public static String write(Object value) {
    StringBuilder out = new StringBuilder();
    write(value, out);
    return out.toString();
  }

  public Json get(String key) {
    return new Json(((Map<?, ?>) raw).get(key));
  }

  public boolean exists() {
    return raw != null;
  }

  public String text(String key) {
    return (String) get(key).raw;
  }

  public double number(String key) {
    return (Double) get(key).raw;
  }

  public List<Json> items(String key) {
    List<Json> items = new ArrayList<>();
    for (Object item : (List<?>) get(key).raw) items.add(new Json(item));
    return items;
  }

  public List<String> texts(String key) {
    List<String> texts = new ArrayList<>();
    for (Object item : (List<?>) get(key).raw) texts.add((String) item);
    return texts;
  }

  private static void write(Object value, StringBuilder out) {
    String separator = "";
    if (value instanceof String text) {
      quote(text, out);
    } else if (value instanceof Map<?, ?> map) {
      out.append('{');
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        quote((String) entry.getKey(), out.append(separator));
        write(entry.getValue(), out.append(':'));
        separator = ",";
      }
      out.append('}');
    } else if (value instanceof List<?> list) {
      out.append('[');
      for (Object item : list) {
        write(item, out.append(separator));
        separator = ",";
      }
      out.append(']');
    } else {
      out.append(value);
    }
  }

  private static void quote(String text, StringBuilder out) {
    out.append('"');
    char[] chars = text.toCharArray();
    int plain = 0;
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') continue;
      out.append(text.substring(plain, i));
      plain = i + 1;
      if (c == '"' || c == '\\') out.append('\\').append(c);
      else if (c == '\n') out.append("\\n");
      else out.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
    }
    out.append(text.substring(plain)).append('"');
  }
}
