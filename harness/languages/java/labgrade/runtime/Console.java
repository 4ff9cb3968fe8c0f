package labgrade.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;

/** Stands in for `java.io.Console`, which exists only where there is a real terminal. */
public final class Console implements Flushable {

  private final BufferedReader reader;
  private final PrintWriter writer;

  Console(InputStream in, OutputStream out) {
    // As with the real one, closing the reader or the writer does nothing.
    reader = new BufferedReader(new InputStreamReader(in, UTF_8)) {
      @Override
      public void close() {}
    };
    writer = new PrintWriter(new PrintStream(out, true, UTF_8), true, UTF_8) {
      @Override
      public void close() {}
    };
  }

  public Reader reader() {
    return reader;
  }

  public PrintWriter writer() {
    return writer;
  }

  public Console format(String format, Object... args) {
    writer.format(format, args);
    return this;
  }

  public Console printf(String format, Object... args) {
    return format(format, args);
  }

  public String readLine() {
    flush();
    try {
      return reader.readLine();
    } catch (IOException error) {
      throw new IOError(error);
    }
  }

  public String readLine(String format, Object... args) {
    return format(format, args).readLine();
  }

  public char[] readPassword() {
    String line = readLine();
    return line == null ? null : line.toCharArray();
  }

  public char[] readPassword(String format, Object... args) {
    return format(format, args).readPassword();
  }

  public Charset charset() {
    return UTF_8;
  }

  public boolean isTerminal() {
    return true;
  }

  @Override
  public void flush() {
    writer.flush();
  }
}
