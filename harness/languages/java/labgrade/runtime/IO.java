package labgrade.runtime;

/** Stands in for `java.lang.IO` of JDK 25, which would keep the first run's input for ever. */
public final class IO {

  private IO() {}

  public static void print(Object value) {
    System.out.print(value);
  }

  public static void println(Object value) {
    System.out.println(value);
  }

  public static void println() {
    System.out.println();
  }

  public static String readln() {
    return Streams.console().readLine();
  }

  public static String readln(String prompt) {
    print(prompt);
    return readln();
  }
}
