package labgrade.compiler;

import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import labgrade.json.Json;

/** Makes the `CodeName`s of `model/outline.ts`, by which a rule can mean a use. */
record CodeNames(Dispatch dispatch) {
  /** A class and its supertypes. With a member, only the supertypes that declare a method of that name. */
  List<Object> withSupertypes(TypeElement type, String member) {
    List<Object> names = new ArrayList<>();
    List<TypeElement> all = Supertypes.supertypesOf(type);
    List<String> written = new ArrayList<>();
    for (TypeElement above : all) {
      boolean direct = above == type || written.contains(above.getQualifiedName().toString());
      boolean has = above == type || member.isEmpty() || !dispatch.methodsOf(above, member).isEmpty();
      if (has && (above == type || !isObject(above))) names.add(of(above, "", member, !direct));
      if (!dispatch.isInLab(above)) continue;
      written.add(erased(above.getSuperclass()));
      for (TypeMirror implemented : above.getInterfaces()) written.add(erased(implemented));
    }
    return names;
  }

  /** `field` is the static field that the member was called on, as in `System.out`, or is empty. */
  Object of(TypeElement type, String field, String member, boolean indirect) {
    String path = type.getSimpleName() + (field.isEmpty() ? "" : "." + field);
    Element outer = type.getEnclosingElement();
    for (; outer instanceof TypeElement; outer = outer.getEnclosingElement()) path = outer.getSimpleName() + "." + path;
    String home = outer instanceof PackageElement found ? found.getQualifiedName().toString() : "";
    String origin = type.asType().getKind() == TypeKind.ERROR ? null : dispatch.isInLab(type) ? "lab" : "library";
    return Json.object("package", home, "type", path, "member", member, "origin", origin, "indirect", indirect);
  }

  static boolean isObject(TypeElement type) {
    return type.getQualifiedName().contentEquals("java.lang.Object");
  }

  private static String erased(TypeMirror type) {
    return type.toString().replaceFirst("<.*", "");
  }
}
