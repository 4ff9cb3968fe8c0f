package labgrade.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import labgrade.json.Json;

/** A run's standard streams: it records the output, and types each line of input when the code waits for it. */
public final class Terminal {

  final Screen out = new Screen();
  final Screen err = new Screen();
  final Keyboard in = new Keyboard(this);
  private final RunContext context;
  private final Iterator<String> lines;
  private final boolean closes;
  private final Runnable onLine;
  private final List<Object> replies = new ArrayList<>();
  private int replyStart;
  private int remaining;
  private Console console;

  Terminal(RunContext context, Json run, int outputBytes, Runnable onLine) {
    this.context = context;
    this.onLine = onLine;
    lines = run.texts("input").iterator();
    closes = run.text("afterInput").equals("close");
    remaining = outputBytes;
  }

  /** How much has been printed, for `printedSince`. */
  public int position() {
    return out.bytes.size();
  }

  public String printedSince(int position) {
    return out.bytes.since(position);
  }

  public String errorOutput() {
    return err.bytes.since(0);
  }

  public synchronized List<Object> replies() {
    List<Object> all = new ArrayList<>(replies);
    all.add(reply());
    return all;
  }

  void install() {
    System.setIn(in);
    System.setOut(new PrintStream(out, true, UTF_8));
    System.setErr(new PrintStream(err, true, UTF_8));
  }

  synchronized Console console() {
    if (console == null) console = new Console(in, out);
    return console;
  }

  /** The next line with its end, or null at the end of the file. */
  byte[] type() {
    String line;
    synchronized (this) {
      if (context.stop() != null) throw context.stop();
      if (!lines.hasNext()) {
        if (closes) return null;
        throw context.end(Json.object("kind", "waiting"));
      }
      replies.add(reply());
      replyStart = position();
      line = lines.next();
    }
    context.virtualClock.passTyping();
    onLine.run();
    return (line + "\n").getBytes(UTF_8);
  }

  private Object reply() {
    return Json.object("text", printedSince(replyStart), "drawn", context.dice.count());
  }

  final class Screen extends OutputStream {

    private final Bytes bytes = new Bytes();

    @Override
    public void write(int value) {
      write(new byte[] { (byte) value }, 0, 1);
    }

    @Override
    public void write(byte[] source, int offset, int length) {
      Objects.checkFromIndexSize(offset, length, source.length);
      synchronized (Terminal.this) {
        if (context.stop() != null) throw context.stop();
        bytes.write(source, offset, Math.min(length, remaining));
        remaining -= length;
        if (remaining < 0) throw Stop.overLimit("output");
      }
    }
  }

  private static final class Bytes extends ByteArrayOutputStream {

    synchronized String since(int start) {
      return new String(buf, start, count - start, UTF_8);
    }
  }
}
