package labgrade.runtime;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** `System.in`. Like a terminal it gives one line a read, so that no `Scanner` can swallow another's input. */
final class Keyboard extends InputStream {

  /** Readers poll once after each read. Code that polls this often is waiting for input. */
  private static final int MAX_POLLS = 100;

  private final Terminal terminal;
  private byte[] line = {};
  private int at;
  private int polls;
  private volatile boolean closed;

  Keyboard(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized int read() throws IOException {
    return fill() ? line[at++] & 0xff : -1;
  }

  @Override
  public synchronized int read(byte[] target, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, target.length);
    if (length == 0) return 0;
    if (!fill()) return -1;
    int count = Math.min(length, line.length - at);
    System.arraycopy(line, at, target, offset, count);
    at += count;
    return count;
  }

  @Override
  public synchronized int available() throws IOException {
    if (closed || ++polls > MAX_POLLS) fill();
    return line.length - at;
  }

  @Override
  public void close() {
    closed = true;
  }

  private boolean fill() throws IOException {
    if (closed) throw new IOException("Stream closed");
    polls = 0;
    if (at < line.length) return true;
    byte[] next = terminal.type();
    if (next == null) return false;
    line = next;
    at = 0;
    return true;
  }
}
