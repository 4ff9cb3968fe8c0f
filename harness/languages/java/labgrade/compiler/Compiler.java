package labgrade.compiler;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import labgrade.json.Channel;
import labgrade.json.Json;

/** The long-lived compiler process. It reads students' code and never runs it. */
public final class Compiler {

  private Compiler() {}

  public static void main(String[] args) throws IOException {
    Channel channel = new Channel(args);
    for (Json request; (request = channel.receive()) != null; ) channel.send(Json.write(respond(request)));
  }

  private static Object respond(Json request) throws IOException {
    if (request.get("sitesOf").exists()) return Sites.of(sourceOf(request.get("sitesOf"), true));
    if (request.get("lookUp").exists()) return LibraryNames.known(request.texts("lookUp"));
    List<Source> sources = new ArrayList<>();
    for (Json file : request.items("provided")) sources.add(sourceOf(file, false));
    for (Json file : request.items("own")) sources.add(sourceOf(file, true));
    // Code in a named module could not see the stand-ins.
    sources.removeIf(source -> source.name.equals("module-info.java"));
    List<String> ownPackages = new ArrayList<>();
    for (Json file : request.items("own")) {
      if (file.get("ownPackages").exists()) ownPackages.addAll(file.texts("ownPackages"));
    }
    sources.replaceAll(EditorAnnotations::remove);
    sources = new Packages(sources).withoutEmptyImports(ownPackages);
    List<Source> helpers = new ArrayList<>();
    if (!request.get("helpers").exists()) return Builder.build(
      sources,
      new Helpers.Request(helpers, List.of(), List.of())
    );
    for (Json file : request.items("helpers")) helpers.add(EditorAnnotations.remove(sourceOf(file, false)));
    return Builder.build(sources, new Helpers.Request(helpers, request.texts("labFiles"), request.texts("labNames")));
  }

  private static Source sourceOf(Json file, boolean own) {
    return new Source(file.text("name"), file.text("text"), own);
  }
}
