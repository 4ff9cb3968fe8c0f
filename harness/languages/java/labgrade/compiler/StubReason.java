package labgrade.compiler;

import labgrade.json.Json;

/** Why some code was stubbed out: either a compile error, or a feature that the harness doesn't support. */
record StubReason(Problem problem, String unsupported) {
  static StubReason of(Problem problem) {
    return new StubReason(problem, null);
  }

  /** The `Ending` of a run that needs the code. */
  Object ending() {
    if (problem == null) return Json.object("kind", "unsupported", "what", unsupported);
    return Json.object("kind", "blocked", "finding", problem.finding());
  }

  /** A Java expression that ends the run for this reason. It can replace a value of any type. */
  String expression(String typeArgument) {
    String stop = StandIns.PACKAGE + ".Stop." + typeArgument;
    if (problem == null) return stop + "unsupported(" + Json.write(unsupported) + ")";
    String place = Json.write(problem.source().name) + ", " + problem.line();
    return stop + "blocked(" + place + ", " + Json.write(problem.message()) + ")";
  }

  String statement() {
    return "throw " + expression("<java.lang.Error>") + ";";
  }
}
