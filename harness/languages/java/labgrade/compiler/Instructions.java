package labgrade.compiler;

import java.nio.ByteBuffer;
import java.util.function.IntConsumer;

/** Finds the instructions in the methods of a class file, as chapters 4 and 6 of the JVM's specification lay them out. */
final class Instructions {

  private static final int IINC = 132;
  private static final int TABLE_SWITCH = 170;
  private static final int LOOKUP_SWITCH = 171;
  private static final int WIDE = 196;

  private Instructions() {}

  /** Gives `visit` the position of each one in `pool.rest()`. */
  static void forEach(ConstantPool pool, IntConsumer visit) {
    ByteBuffer file = pool.rest();
    int at = 8 + 2 * file.getChar(6);
    // The fields come first, and have the same layout as the methods.
    for (int table = 0; table < 2; table++) {
      int members = file.getChar(at);
      for (at += 2; members > 0; members--) {
        int attributes = file.getChar(at + 6);
        for (at += 8; attributes > 0; attributes--) {
          if (pool.text(file.getChar(at)).equals("Code")) {
            int start = at + 14;
            int end = start + file.getInt(at + 10);
            for (int next = start; next < end; next += lengthOf(file, start, next)) visit.accept(next);
          }
          at += 6 + file.getInt(at + 2);
        }
      }
    }
  }

  private static int lengthOf(ByteBuffer file, int start, int at) {
    int code = file.get(at) & 0xff;
    // A switch's numbers start at a multiple of four bytes.
    int table = at + 4 - ((at - start) % 4);
    return switch (code) {
      case TABLE_SWITCH -> table - at + 12 + 4 * (file.getInt(table + 8) - file.getInt(table + 4) + 1);
      case LOOKUP_SWITCH -> table - at + 8 + 8 * file.getInt(table + 4);
      case WIDE -> (file.get(at + 1) & 0xff) == IINC ? 6 : 4;
      case 16, 18, 21, 22, 23, 24, 25, 54, 55, 56, 57, 58, 169, 188 -> 2;
      case 17, 19, 20, IINC, 178, 179, 180, 181, 182, 183, 184, 187, 189, 192, 193, 198, 199 -> 3;
      case 197 -> 4;
      case 185, 186, 200, 201 -> 5;
      default -> code >= 153 && code <= 168 ? 3 : 1;
    };
  }
}
