package labgrade.driver;

import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.ArrayList;
import java.util.List;
import labgrade.library.Jars;

/** Serves the other files in the lab's jars from the jars that are already open, so that it needs no permission. */
@SuppressWarnings("deprecation")
final class LibraryResources extends URLStreamHandler {

  /** URLs that are made from this one share its handler, which the security manager would not let a run name. */
  private final URL root;

  private LibraryResources() throws MalformedURLException {
    root = new URL("library", "", -1, "/", this);
  }

  /** Null for a lab without libraries. */
  static LibraryResources open() {
    try {
      return Jars.ALL.isEmpty() ? null : new LibraryResources();
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
  }

  /** One URL for each jar that has the file. Its host is empty, and its port is the jar's position. */
  List<URL> find(String path) {
    List<URL> found = new ArrayList<>();
    try {
      for (int i = 0; i < Jars.ALL.size(); i++) {
        if (Jars.ALL.get(i).getJarEntry(path) != null) found.add(new URL(root, "//:" + i + "/" + path));
      }
    } catch (MalformedURLException impossible) {
      throw new IllegalStateException(impossible);
    }
    return found;
  }

  @Override
  protected URLConnection openConnection(URL address) {
    return new URLConnection(address) {
      @Override
      public void connect() {}

      @Override
      public InputStream getInputStream() throws IOException {
        byte[] bytes = Jars.read(Jars.ALL.get(url.getPort()), url.getFile().substring(1));
        if (bytes == null) throw new FileNotFoundException(url.toString());
        return new ByteArrayInputStream(bytes);
      }
    };
  }
}
