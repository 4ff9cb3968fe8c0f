package labgrade.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Sends and receives lines on the real standard streams, even after `System.in` and `System.out` are replaced. */
public final class Channel {

  private final BufferedReader in;
  private final OutputStream out = new FileOutputStream(FileDescriptor.out);

  /** Says that this process is ready. Given a file in `args`, it reads its requests from there. */
  public Channel(String[] args) throws IOException {
    var source = args.length > 0 ? new FileInputStream(args[0]) : new FileInputStream(FileDescriptor.in);
    in = new BufferedReader(new InputStreamReader(source, UTF_8));
    send("ready");
  }

  /** Null once the input has ended. */
  public Json receive() throws IOException {
    String line = in.readLine();
    return line == null ? null : Json.parse(line);
  }

  public synchronized void send(String line) {
    try {
      out.write(("\n" + line + "\n").getBytes(UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
