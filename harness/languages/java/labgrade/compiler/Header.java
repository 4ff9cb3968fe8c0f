package labgrade.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.StringJoiner;
import labgrade.compiler.Compilation.Unit;

/** The comments at the head of a file. */
final class Header {

  private Header() {}

  /** Every comment before the first member of the first class, without its marks. */
  static String of(Unit unit) {
    int end = firstMemberOf(unit);
    StringJoiner header = new StringJoiner("\n");
    for (Mask.Comment comment : unit.source().mask().comments) {
      if (comment.start() >= end) break;
      String text = comment.text().replaceFirst("^(//+|/\\*+)", "").replaceFirst("\\*/$", "");
      header.add(text.replaceAll("(?m)^[ \\t]*\\**[ \\t]?", "").strip());
    }
    return header.toString().strip();
  }

  private static int firstMemberOf(Unit unit) {
    for (Tree tree : unit.tree().getTypeDecls()) {
      if (!(tree instanceof ClassTree type)) continue;
      for (Tree member : type.getMembers()) {
        if (unit.end(member) >= 0) return unit.start(member);
      }
    }
    return Integer.MAX_VALUE;
  }
}
