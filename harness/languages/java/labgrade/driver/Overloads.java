package labgrade.driver;

import java.lang.reflect.Executable;
import java.lang.reflect.Type;
import java.util.List;

/** Chooses the method or constructor that matches some arguments. */
final class Overloads {

  record Choice(Executable executable, Object[] values) {}

  private Overloads() {}

  /** Returns null if no candidate accepts the arguments. */
  static Choice choose(List<? extends Executable> candidates, List<Operand> args) {
    Choice choice = choose(candidates, args, false);
    return choice != null ? choice : choose(candidates, args, true);
  }

  private static Choice choose(List<? extends Executable> candidates, List<Operand> args, boolean spreads) {
    for (int phase = Conversions.WIDENING; phase <= Conversions.COLLECTING; phase++) {
      Choice best = null;
      for (Executable candidate : candidates) {
        Object[] values = fit(candidate, args, phase, spreads);
        if (values != null && (best == null || precedes(candidate, best.executable))) {
          best = new Choice(candidate, values);
        }
      }
      if (best != null) return best;
    }
    return null;
  }

  private static Object[] fit(Executable candidate, List<Operand> args, int phase, boolean spreads) {
    int count = candidate.getParameterCount();
    if (spreads ? !candidate.isVarArgs() || args.size() < count - 1 : args.size() != count) return null;
    Type[] types = candidate.getGenericParameterTypes();
    // The generic signature leaves out parameters that the compiler added.
    if (types.length != count) types = candidate.getParameterTypes();
    Object[] values = new Object[count];
    for (int i = 0; i < count; i++) {
      Operand fitted =
        spreads && i == count - 1
          ? Conversions.gather(args.subList(i, args.size()), types[i], phase)
          : Conversions.convert(args.get(i), types[i], phase);
      if (fitted == null) return null;
      values[i] = fitted.value();
    }
    return values;
  }

  /** The more specific comes first. Reflection lists members in no fixed order, so a tie goes by name. */
  private static boolean precedes(Executable one, Executable other) {
    boolean narrower = isAsSpecific(one, other);
    if (narrower != isAsSpecific(other, one)) return narrower;
    return !narrower && one.toString().compareTo(other.toString()) < 0;
  }

  private static boolean isAsSpecific(Executable one, Executable other) {
    Class<?>[] own = one.getParameterTypes();
    Class<?>[] others = other.getParameterTypes();
    for (int i = 0; i < Math.min(own.length, others.length); i++) {
      boolean arrays = own[i].isArray() && others[i].isArray();
      Class<?> from = arrays ? own[i].getComponentType() : own[i];
      if (!Conversions.widens(from, arrays ? others[i].getComponentType() : others[i])) return false;
    }
    return true;
  }
}
