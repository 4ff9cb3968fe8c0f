package labgrade.driver;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import labgrade.json.Json;

/** The folder that runs work in. It starts as a copy of the lab's data, and only what a run changed is put back. */
final class WorkingFolder {

  /** Given files are dated in the past, so that any write changes the date, however soon it comes. */
  private static final long GIVEN_AT = 1_735_689_600_000L;
  private static final int CHUNK_BYTES = 3 * 64 * 1024;

  private final File root;
  private final String data;
  /** How each entry of the data looked when it was copied. */
  private final Map<String, Object> stamps = new TreeMap<>();

  /** `data` is null where the lab has none. */
  WorkingFolder(File root, String data) throws IOException {
    // This folder is emptied between runs, so one that already holds someone's files is refused.
    if (root.list().length > 0) throw new IOException("The scratch folder " + root + " is not empty.");
    this.root = root;
    this.data = data;
    if (data != null) copyAll("");
  }

  /** Puts back the data, and returns false if only a new process can give a fresh folder. */
  boolean restore() {
    try {
      String[] names = root.list();
      if (names == null || !root.canWrite()) return false;
      if (names.length == 0 && stamps.isEmpty()) return true;
      Set<String> changed = changes();
      if (changed.isEmpty()) return true;
      // A file that is still open keeps its space, even when it is removed.
      if (hasOpenFile()) return false;
      for (String name : changed) remove(name);
      Set<String> refilled = new TreeSet<>();
      for (String name : changed) {
        if (!stamps.containsKey(name)) continue;
        copy(name);
        refilled.add(parentOf(name));
      }
      for (String folder : refilled) reorder(folder);
      return true;
    } catch (IOException failure) {
      return false;
    }
  }

  void put(Json run) throws IOException {
    if (!run.get("files").exists()) return;
    for (Json entry : run.items("files")) {
      String name = entry.text("name");
      String kind = entry.text("kind");
      if (kind.equals("folder")) makeFolder(name);
      else remove(name);
      if (!kind.equals("file")) continue;
      makeFolder(parentOf(name));
      Files.write(pathOf(name), Base64.getDecoder().decode(entry.text("base64")));
    }
  }

  /** Sends the entries that a run's `report` asks for, as they stand now. */
  void report(Json report, Consumer<Object> send) throws IOException {
    Set<String> names = report.get("changes").raw().equals(true) ? changes() : new TreeSet<>();
    names.addAll(report.texts("names"));
    for (String name : names) {
      String kind = kindOf(name);
      if (!kind.equals("file") || !Files.isReadable(pathOf(name))) {
        send.accept(Json.object("name", name, "kind", kind.equals("file") ? "other" : kind));
        continue;
      }
      // A file goes in pieces, because the student's objects may have most of the heap.
      try (InputStream in = Files.newInputStream(pathOf(name))) {
        byte[] chunk;
        do {
          chunk = in.readNBytes(CHUNK_BYTES);
          send.accept(Json.object("name", name, "kind", kind, "base64", Base64.getEncoder().encodeToString(chunk)));
        } while (chunk.length == CHUNK_BYTES);
      }
    }
  }

  /** The names that differ from the data. A folder comes before what is in it. */
  private Set<String> changes() throws IOException {
    Set<String> changed = new TreeSet<>(stamps.keySet());
    findChanges("", false, changed);
    return changed;
  }

  private void findChanges(String folder, boolean isNew, Set<String> changed) throws IOException {
    for (String name : namesIn(root, folder)) {
      boolean differs = isNew || !stampOf(name).equals(stamps.get(name));
      if (differs) changed.add(name);
      else changed.remove(name);
      if (Files.isDirectory(pathOf(name), NOFOLLOW_LINKS)) findChanges(name, differs, changed);
    }
  }

  /** No link is followed, in the name's last part or before it. */
  private String kindOf(String name) {
    if (name.isEmpty()) return "folder";
    String above = kindOf(parentOf(name));
    if (!above.equals("folder")) return above.equals("other") ? above : "absent";
    if (Files.isRegularFile(pathOf(name), NOFOLLOW_LINKS)) return "file";
    if (Files.isDirectory(pathOf(name), NOFOLLOW_LINKS)) return "folder";
    return Files.exists(pathOf(name), NOFOLLOW_LINKS) ? "other" : "absent";
  }

  private void copyAll(String folder) throws IOException {
    for (String name : namesIn(new File(data), folder)) {
      copy(name);
      if (Files.isDirectory(pathOf(name))) copyAll(name);
    }
  }

  private void copy(String name) throws IOException {
    Path target = Files.copy(Path.of(data, name), pathOf(name));
    target.toFile().setWritable(true);
    Files.setLastModifiedTime(target, FileTime.fromMillis(GIVEN_AT));
    stamps.put(name, stampOf(name));
  }

  /** A folder in memory is listed by the age of its names, so each is renewed in the order of the first copy. */
  private void reorder(String folder) throws IOException {
    Path aside = pathOf(".labgrade-aside");
    for (String name : namesIn(root, folder)) {
      Files.move(Files.move(pathOf(name), aside), pathOf(name));
      stamps.put(name, stampOf(name));
    }
  }

  private void makeFolder(String name) throws IOException {
    if (kindOf(name).equals("folder")) return;
    makeFolder(parentOf(name));
    remove(name);
    Files.createDirectory(pathOf(name));
  }

  private void remove(String name) throws IOException {
    if (!kindOf(parentOf(name)).equals("folder")) return;
    if (Files.isDirectory(pathOf(name), NOFOLLOW_LINKS)) for (String child : namesIn(root, name)) remove(child);
    Files.deleteIfExists(pathOf(name));
  }

  private Object stampOf(String name) throws IOException {
    Path path = pathOf(name);
    boolean isUnix = File.separatorChar == '/';
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      return Files.readAttributes(path, isUnix ? "unix:mode" : "isDirectory", NOFOLLOW_LINKS);
    }
    String wanted = isUnix ? "unix:mode,ino,size,lastModifiedTime,ctime" : "size,lastModifiedTime,creationTime";
    return Files.readAttributes(path, wanted, NOFOLLOW_LINKS);
  }

  /** Only Linux can tell. Windows refuses to remove an open file, which also leads to a new process. */
  private boolean hasOpenFile() {
    for (String name : namesIn(new File("/proc/self/fd"), "")) {
      try {
        if (Files.readSymbolicLink(Path.of("/proc/self/fd", name)).startsWith(root.toPath())) return true;
      } catch (IOException closed) {
        // This was the descriptor of the listing itself.
      }
    }
    return false;
  }

  private Path pathOf(String name) {
    return new File(root, name).toPath();
  }

  private static String[] namesIn(File top, String folder) {
    String[] names = new File(top, folder).list();
    if (names == null) return new String[0];
    Arrays.sort(names);
    for (int i = 0; i < names.length && !folder.isEmpty(); i++) names[i] = folder + "/" + names[i];
    return names;
  }

  private static String parentOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }
}
