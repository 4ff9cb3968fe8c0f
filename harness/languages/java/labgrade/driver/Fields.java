package labgrade.driver;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** The fields of an object, apart from those that it has from the JDK or from us. */
final class Fields extends ClassValue<List<Field>> {

  private static final Fields ALL = new Fields();

  private Fields() {}

  static List<Field> of(Class<?> type) {
    return ALL.get(type);
  }

  /** Whether the class comes from the submission, the provided files or a library. */
  static boolean isOfLab(Class<?> type) {
    return !type.isArray() && !type.getModule().isNamed() && !type.getName().startsWith("labgrade.");
  }

  @Override
  protected List<Field> computeValue(Class<?> type) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> owner = type; owner != null && isOfLab(owner); owner = owner.getSuperclass()) {
      for (Field field : owner.getDeclaredFields()) {
        boolean isContent = !Modifier.isStatic(field.getModifiers()) && !field.isSynthetic();
        if (isContent && field.trySetAccessible()) fields.add(field);
      }
    }
    return fields;
  }
}
