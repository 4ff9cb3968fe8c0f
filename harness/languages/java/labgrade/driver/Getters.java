package labgrade.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import labgrade.json.Json;
import labgrade.runtime.Dice;
import labgrade.runtime.Stop;

/** Reads the members that a `Reading` asks for. */
final class Getters {

  private final List<String> keys;
  /** Null where all are wanted. */
  private final List<String> names;
  private final Dice dice;
  private final Map<Class<?>, Map<String, Member>> wanted = new HashMap<>();

  Getters(Json members, Dice dice) {
    keys = members.texts("keys");
    names = members.get("names").raw() instanceof List ? members.texts("names") : null;
    this.dice = dice;
  }

  Map<String, Object> read(Object self, boolean isOwn) {
    Class<?> type = self.getClass();
    if (!wanted.containsKey(type)) wanted.put(type, find(type, isOwn));
    Map<String, Object> values = new LinkedHashMap<>();
    for (Map.Entry<String, Member> member : wanted.get(type).entrySet()) {
      long drawn = dice.count();
      Object value = valueOf(member.getValue(), self);
      // What a getter draws at random is no part of the reference's object.
      if (names != null || dice.count() == drawn) values.put(member.getKey(), value);
    }
    return values;
  }

  private Map<String, Member> find(Class<?> type, boolean isOwn) {
    Map<String, Member> found = new LinkedHashMap<>();
    for (Map.Entry<String, Member> member : (isOwn ? publicMembersOf(type) : Map.<String, Member>of()).entrySet()) {
      boolean isWanted = names == null || names.contains(Shapes.nameOf(type) + "." + member.getKey());
      if (isWanted) found.put(member.getKey(), member.getValue());
    }
    for (String key : keys) {
      Member member = key.isEmpty() ? null : memberFor(type, key);
      if (member != null) found.putIfAbsent(key, member);
    }
    return found;
  }

  /** Fields come first, since a getter may change them. */
  private static Map<String, Member> publicMembersOf(Class<?> type) {
    Map<String, Member> members = new LinkedHashMap<>();
    for (Field field : Fields.of(type)) {
      if (Modifier.isPublic(field.getModifiers())) members.putIfAbsent(field.getName(), field);
    }
    Map<String, Member> getters = new TreeMap<>();
    for (Class<?> owner : Members.hierarchyOf(type)) {
      for (Method method : Fields.isOfLab(owner) ? owner.getDeclaredMethods() : new Method[0]) {
        Method getter = method.getName().matches("(get|is)\\P{Ll}.*") ? getterOf(type, method.getName()) : null;
        if (getter != null) getters.put(getter.getName() + "()", getter);
      }
    }
    members.putAll(getters);
    return members;
  }

  private static Member memberFor(Class<?> type, String key) {
    List<Member> candidates = new ArrayList<>();
    for (Field field : Fields.of(type)) if (Modifier.isPublic(field.getModifiers())) candidates.add(field);
    candidates.addAll(List.of(type.getFields()));
    for (Member field : candidates) {
      if (field.getName().equals(key) && !Modifier.isStatic(field.getModifiers())) return field;
    }
    String capital = Character.toUpperCase(key.charAt(0)) + key.substring(1);
    for (String name : List.of(key, "get" + capital, "is" + capital)) {
      Method getter = getterOf(type, name);
      if (getter != null) return getter;
    }
    return null;
  }

  private static Method getterOf(Class<?> type, String name) {
    for (Method method : Members.methodsOf(type, name)) {
      boolean gives = method.getParameterCount() == 0 && method.getReturnType() != void.class;
      if (gives && !Modifier.isStatic(method.getModifiers())) return method;
    }
    return null;
  }

  private static Object valueOf(Member member, Object self) {
    try {
      return member instanceof Field field ? field.get(self) : Members.invoke((Method) member, self, new Object[0]);
    } catch (Stop | OutOfMemoryError fatal) {
      throw fatal;
    } catch (Throwable thrown) {
      return new Shapes.Threw(thrown.getClass().getSimpleName());
    }
  }
}
