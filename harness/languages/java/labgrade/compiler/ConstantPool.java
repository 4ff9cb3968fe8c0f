package labgrade.compiler;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The table of names in a class file. Code refers to its entries by number, so changing them redirects the code without
 * reading it, whichever compiler wrote it.
 */
final class ConstantPool {

  static final int TEXT = 1;
  static final int CLASS = 7;
  static final int STRING = 8;
  static final int FIELD = 9;
  static final int METHOD = 10;
  static final int INTERFACE_METHOD = 11;
  static final int NAME_AND_TYPE = 12;
  private static final int COUNT_AT = 8;

  private final byte[] file;
  private final int end;
  /** Each entry with its tag. The first is empty, as is the one after a `long` or a `double`. */
  private final List<byte[]> entries = new ArrayList<>();

  ConstantPool(byte[] file) {
    this.file = file;
    entries.add(new byte[0]);
    int at = COUNT_AT + 2;
    while (entries.size() < numberAt(file, COUNT_AT)) {
      int size = switch (file[at]) {
        case TEXT -> 3 + numberAt(file, at + 1);
        case 5, 6 -> 9;
        case CLASS, STRING, 16, 19, 20 -> 3;
        case 15 -> 4;
        default -> 5;
      };
      entries.add(Arrays.copyOfRange(file, at, at + size));
      if (file[at] == 5 || file[at] == 6) entries.add(new byte[0]);
      at += size;
    }
    end = at;
  }

  int size() {
    return entries.size();
  }

  int tag(int index) {
    return entries.get(index).length == 0 ? 0 : entries.get(index)[0];
  }

  /** The first or second entry that an entry refers to. */
  int part(int index, int position) {
    return numberAt(entries.get(index), 1 + 2 * position);
  }

  /** One character for each byte, so that any text is written back unchanged. */
  String text(int index) {
    return new String(entries.get(index), 3, entries.get(index).length - 3, ISO_8859_1);
  }

  void set(int index, byte[] entry) {
    entries.set(index, entry);
  }

  int add(byte[] entry) {
    entries.add(entry);
    return entries.size() - 1;
  }

  static byte[] textEntry(String text) {
    ByteBuffer entry = ByteBuffer.allocate(3 + text.length()).put((byte) TEXT);
    return entry
      .putShort((short) text.length())
      .put(text.getBytes(ISO_8859_1))
      .array();
  }

  static byte[] entry(int tag, int... parts) {
    ByteBuffer entry = ByteBuffer.allocate(1 + 2 * parts.length).put((byte) tag);
    for (int part : parts) entry.putShort((short) part);
    return entry.array();
  }

  /** All that follows the table. Writing to it changes the bytes that this was made from. */
  ByteBuffer rest() {
    return ByteBuffer.wrap(file, end, file.length - end).slice();
  }

  byte[] toClassFile() {
    ByteArrayOutputStream out = new ByteArrayOutputStream(file.length);
    out.write(file, 0, COUNT_AT);
    out.write(entries.size() >> 8);
    out.write(entries.size());
    for (byte[] entry : entries) out.writeBytes(entry);
    out.write(file, end, file.length - end);
    return out.toByteArray();
  }

  private static int numberAt(byte[] bytes, int at) {
    return ((bytes[at] & 0xff) << 8) | (bytes[at + 1] & 0xff);
  }
}
