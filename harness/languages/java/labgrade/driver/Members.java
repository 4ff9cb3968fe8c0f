package labgrade.driver;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import labgrade.runtime.Reflection;

/** Accesses the members that a class in the student's package could access. A null `self` means a static member. */
final class Members {

  /** Each class's methods by name. They are cached because reflection copies every method each time it lists them. */
  private static final ClassValue<Map<String, List<Method>>> METHODS = new ClassValue<>() {
    @Override
    protected Map<String, List<Method>> computeValue(Class<?> type) {
      return new HashMap<>();
    }
  };

  private Members() {}

  static Operand construct(Class<?> type, List<Operand> args) throws Throwable {
    String name = type.getSimpleName();
    if (Modifier.isAbstract(type.getModifiers())) throw new MissingNameException(
      name + " is abstract, so it can't be created."
    );
    List<Constructor<?>> candidates = new ArrayList<>();
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (isOpen(constructor)) candidates.add(constructor);
    }
    Overloads.Choice choice = Overloads.choose(candidates, args);
    if (choice == null) blockIfBroken(type, "<init>");
    if (choice == null) throw new MissingNameException(
      name + " has no public constructor " + signatureOf(name, args) + "."
    );
    return Operand.of(invoke(choice.executable(), null, choice.values()), type);
  }

  static Operand call(Class<?> type, Object self, String name, List<Operand> args) throws Throwable {
    Overloads.Choice choice = Overloads.choose(methodsOf(type, name), args);
    if (choice == null) for (Class<?> owner : hierarchyOf(type)) blockIfBroken(owner, name);
    if (choice == null) throw new MissingNameException(
      nameOf(type) + " has no public method " + signatureOf(name, args) + "."
    );
    Method method = (Method) choice.executable();
    requireSelf(method, self);
    return Operand.of(invoke(method, self, choice.values()), method.getReturnType());
  }

  static Field field(Class<?> type, Object self, String name) {
    for (Class<?> owner : hierarchyOf(type)) {
      for (Field field : owner.getDeclaredFields()) {
        if (!field.getName().equals(name) || !isOpen(field)) continue;
        requireSelf(field, self);
        field.trySetAccessible();
        return field;
      }
    }
    throw new MissingNameException(
      nameOf(type) + " has no " + (type.isEnum() ? "member" : "public field") + " called " + name + "."
    );
  }

  /** Overriding methods come before those that they override. */
  static List<Method> methodsOf(Class<?> type, String name) {
    List<Method> methods = METHODS.get(type).get(name);
    if (methods != null) return methods;
    methods = new ArrayList<>();
    for (Class<?> owner : hierarchyOf(type)) {
      for (Method method : owner.getDeclaredMethods()) {
        if (method.getName().equals(name) && isOpen(method)) methods.add(method);
      }
    }
    METHODS.get(type).put(name, methods);
    return methods;
  }

  static Object invoke(Executable executable, Object self, Object[] values) throws Throwable {
    executable.trySetAccessible();
    try {
      if (executable instanceof Method method) return Reflection.asWritten(method, method.invoke(self, values));
      return ((Constructor<?>) executable).newInstance(values);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  /** A method whose parameter's type is missing fits no call, and the compile error is the true cause. */
  private static void blockIfBroken(Class<?> type, String method) {
    if (type.getClassLoader() instanceof Loader loader) loader.blockIfBroken(
      type.getSimpleName() + "." + method + "()"
    );
  }

  /** The class, its superclasses, and then all their interfaces. */
  static List<Class<?>> hierarchyOf(Class<?> type) {
    List<Class<?>> supertypes = new ArrayList<>();
    for (Class<?> above = type; above != null; above = above.getSuperclass()) supertypes.add(above);
    for (int i = 0; i < supertypes.size(); i++) {
      for (Class<?> above : supertypes.get(i).getInterfaces()) {
        if (!supertypes.contains(above)) supertypes.add(above);
      }
    }
    if (type.isInterface()) supertypes.add(Object.class);
    return supertypes;
  }

  private static boolean isOpen(Member member) {
    Class<?> owner = member.getDeclaringClass();
    // A class such as `StringBuilder` offers the methods of a hidden superclass only through synthetic ones.
    if (member.isSynthetic() && !owner.getModule().isNamed()) return false;
    if (owner.getClassLoader() instanceof Loader) return !Modifier.isPrivate(member.getModifiers());
    boolean exported = Modifier.isPublic(owner.getModifiers()) && owner.getModule().isExported(owner.getPackageName());
    return exported && Modifier.isPublic(member.getModifiers());
  }

  private static void requireSelf(Member member, Object self) {
    if (self != null || Modifier.isStatic(member.getModifiers())) return;
    throw new MissingNameException(
      member.getDeclaringClass().getSimpleName() + "." + member.getName() + " is not static."
    );
  }

  private static String nameOf(Class<?> type) {
    return (type.isAnonymousClass() ? type.getSuperclass() : type).getSimpleName();
  }

  private static String signatureOf(String name, List<Operand> args) {
    StringJoiner signature = new StringJoiner(", ", name + "(", ")");
    for (Operand arg : args) signature.add(arg.typeName());
    return signature.toString();
  }
}
