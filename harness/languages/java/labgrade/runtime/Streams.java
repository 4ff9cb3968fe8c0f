package labgrade.runtime;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Stand-ins for the ways to the terminal that go around `System.in` and `System.out`. */
public final class Streams {

  /** These are dummy descriptors, because the driver uses the real ones to talk to the harness. */
  public static final FileDescriptor in = new FileDescriptor();
  public static final FileDescriptor out = new FileDescriptor();
  public static final FileDescriptor err = new FileDescriptor();

  private Streams() {}

  public static Console console() {
    return RunContext.get().terminal.console();
  }

  /** Correct programs reopen standard output to choose its encoding. */
  public static FileOutputStream output(FileDescriptor descriptor) {
    if (descriptor != out && descriptor != err) return new FileOutputStream(descriptor);
    OutputStream screen = descriptor == out ? RunContext.get().terminal.out : RunContext.get().terminal.err;
    return new FileOutputStream(new FileDescriptor()) {
      @Override
      public void write(int value) throws IOException {
        screen.write(value);
      }

      @Override
      public void write(byte[] source) throws IOException {
        screen.write(source);
      }

      @Override
      public void write(byte[] source, int offset, int length) throws IOException {
        screen.write(source, offset, length);
      }
    };
  }

  public static FileInputStream input(FileDescriptor descriptor) {
    if (descriptor != in) return new FileInputStream(descriptor);
    InputStream keyboard = RunContext.get().terminal.in;
    return new FileInputStream(new FileDescriptor()) {
      @Override
      public int read() throws IOException {
        return keyboard.read();
      }

      @Override
      public int read(byte[] target) throws IOException {
        return keyboard.read(target);
      }

      @Override
      public int read(byte[] target, int offset, int length) throws IOException {
        return keyboard.read(target, offset, length);
      }

      @Override
      public byte[] readAllBytes() throws IOException {
        return keyboard.readAllBytes();
      }

      @Override
      public int available() throws IOException {
        return keyboard.available();
      }
    };
  }

  /** Refuses a standard descriptor for `FileReader` and `FileWriter`, which can't be redirected. */
  public static FileDescriptor refuse(FileDescriptor descriptor) {
    boolean standard = descriptor == in || descriptor == out || descriptor == err;
    return standard ? Stop.unsupported("a reader or writer on a file descriptor") : descriptor;
  }
}
