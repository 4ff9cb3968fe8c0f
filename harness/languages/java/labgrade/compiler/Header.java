package labgrade.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.StringJoiner;
import labgrade.compiler.Compilation.Unit;

/** The comments at the head of a file. */
final class Header {

  private Header() {}

  /** Every comment before the first member, or before the first statement where that member is `main`. */
  static String of(Unit unit) {
    int end = endOf(unit);
    StringJoiner header = new StringJoiner("\n");
    for (MaskedSource.Comment comment : unit.source().maskedSource().comments) {
      if (comment.start() >= end) break;
      String text = comment.text().replaceFirst("^(//+|/\\*+)", "").replaceFirst("\\*/$", "");
      header.add(text.replaceAll("(?m)^[ \\t]*\\**[ \\t]?", "").strip());
    }
    return header.toString().strip();
  }

  private static int endOf(Unit unit) {
    for (Tree tree : unit.tree().getTypeDecls()) {
      if (!(tree instanceof ClassTree type)) continue;
      for (Tree member : type.getMembers()) {
        if (unit.end(member) < 0) continue;
        BlockTree body = member instanceof MethodTree method ? method.getBody() : null;
        boolean starts = body != null && ((MethodTree) member).getName().contentEquals("main");
        return unit.start(starts && !body.getStatements().isEmpty() ? body.getStatements().get(0) : member);
      }
    }
    return Integer.MAX_VALUE;
  }
}
