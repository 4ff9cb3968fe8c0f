import { baseNameOf, type SourceFile, stemOf } from "../../model/source.ts";
import { Nearby } from "../nearby.ts";
import { type Links, perFile, type Use } from "../uses.ts";
import { type Scanned, scanJava } from "./scan.ts";

/** The JDK's classes whose names students give to their own, so that another lab's `Stack` isn't taken for the JDK's. */
const JDK: Record<string, string> = {
  "java.lang":
    "Boolean Character Class Comparable Double Enum Error Exception Integer Iterable Math Module Number Object Package Process Record Runnable String StringBuilder System Thread",
  "java.util":
    "ArrayDeque ArrayList Arrays Calendar Collection Collections Comparator Currency Date Deque Dictionary HashMap HashSet Hashtable Iterator LinkedList List ListIterator Map NoSuchElementException EmptyStackException Objects Observable Observer Optional PriorityQueue Properties Queue Random Scanner Set Stack Timer TreeMap TreeSet Vector",
  "java.util.function": "Consumer Function Predicate Supplier",
  "java.util.regex": "Matcher Pattern",
  "java.util.stream": "Collector Stream",
  "java.io": "Console File FileReader FileWriter Reader Writer",
  "java.nio.file": "Files Path Paths",
  "java.math": "BigDecimal BigInteger",
  "java.time": "Clock DayOfWeek Duration Month Period Year",
  "java.awt":
    "Button Canvas Color Component Container Dimension Event Font Frame Graphics Image Label List Menu Panel Point Polygon Rectangle Shape Window",
  "javax.swing": "Action Box Icon Timer",
};
const JDK_CLASSES = new Set(
  Object.entries(JDK).flatMap(([name, types]) => types.split(" ").map((type) => `${name}.${type}`)),
);
/** Each name is looked for in this many whole-package imports and supertypes at most. */
const MAX_SCOPES = 64;

/** Follows Java's own order: the file's classes, single imports, its package, and then whole-package imports. */
export function linkJava(files: SourceFile[], spare: SourceFile[]): Links {
  const scan = perFile(({ text }) => scanJava(text));
  const declaredIn = perFile((file) => {
    const [stem, { topLevel }] = [stemOf(baseNameOf(file.name)), scan(file)];
    return topLevel.length === 0 || topLevel.includes(stem) ? [...new Set([stem, ...topLevel])] : [...topLevel, stem];
  });
  const claimsOf = perFile((file) => declaredIn(file).map((name) => `${scan(file).packageName}.${name}`));
  const index = new Nearby<SourceFile>();
  const spares = new Set(spare);
  const packages = new Set<string>();
  for (const file of [...files, ...spare]) {
    const { packageName } = scan(file);
    packages.add(packageName);
    for (const name of declaredIn(file)) {
      // A class's own file comes before another program that declares a class of that name for itself.
      const rank = spares.has(file) ? 2 : Number(name !== stemOf(baseNameOf(file.name)));
      index.add(`${rank} ${packageName}.${name}`, file);
      index.add(`${rank} ${name}`, file);
    }
  }
  const known = new Set([...files, ...spare].flatMap(declaredIn));
  const find = (
    key: string,
    { path }: SourceFile,
    where: "beside" | "nearest" = "nearest",
  ): SourceFile[] | undefined => {
    const first = (how: typeof where, ranks: number[]): SourceFile[] | undefined =>
      ranks.map((rank) => index[how](`${rank} ${key}`, path)).find(Boolean);
    return first("beside", [0, 1]) ?? first(where, key.includes(".") ? [0, 1, 2] : [0, 1]);
  };

  /** The class that a name such as `shapes.Circle.AREA` starts with. */
  const qualified = (parts: string[], file: SourceFile): SourceFile[] | undefined =>
    parts
      .map((part, at) => (at > 0 && known.has(part) ? find(parts.slice(0, at + 1).join("."), file) : undefined))
      .find(Boolean);

  const imported = (path: string, file: SourceFile): Use | undefined => {
    const parts = path.split(".");
    const exact = qualified(parts, file);
    if (exact !== undefined) return { files: exact, exact: true };
    // An import that points to nothing is matched by its class's name, unless it is plainly a library's.
    const isLibrary = /^(javax?|javafx|org|com)\./.test(path) && parts[0] !== scan(file).packageName.split(".")[0];
    const name = parts.find((part) => /^\p{Lu}/u.test(part) && known.has(part));
    const loose =
      name === undefined || /^javax?\./.test(path) ? undefined : find(name, file, isLibrary ? "beside" : "nearest");
    return loose && { files: loose, exact: false };
  };

  const usesOf = (file: SourceFile): Use[] => {
    const { packageName, imports, topLevel, supertypes, names } = scan(file);
    const wholes = imports
      .filter((path) => path.endsWith(".*"))
      .map((path) => path.slice(0, -2))
      .slice(0, MAX_SCOPES);
    const singles = new Map(imports.map((path) => [path.slice(path.lastIndexOf(".") + 1), path]));
    const own = new Set(topLevel);
    const hasLibrary = wholes.some((name) => !packages.has(name) && !/^javax?\./.test(name) && name.includes("."));
    const simple = (name: string): Use | undefined => {
      if (!known.has(name) || own.has(name)) return undefined;
      const single = singles.get(name);
      if (single !== undefined) return imported(single, file);
      const isJdk = ["java.lang", ...wholes].some((whole) => JDK_CLASSES.has(`${whole}.${name}`));
      const where = isJdk || hasLibrary ? "beside" : "nearest";
      const exact =
        find(`${packageName}.${name}`, file, packageName === "" ? "beside" : "nearest") ??
        wholes.map((whole) => find(`${whole}.${name}`, file)).find(Boolean) ??
        (packageName === "" && !isJdk ? find(`.${name}`, file) : undefined);
      if (exact !== undefined) return { files: exact, exact: true };
      const loose = isJdk || !/^\p{Lu}/u.test(name) ? undefined : find(name, file, where);
      return loose && { files: loose, exact: false };
    };
    const importUses = imports.flatMap((path) => imported(path, file) ?? []);
    const inherited: Scanned[] = [
      ...[...supertypes].slice(0, MAX_SCOPES).map(simple),
      ...wholes.map((whole) => imported(whole, file)),
    ].flatMap((use) => (use?.files[0] === undefined ? [] : [scan(use.files[0])]));
    const nameUses = [...names].flatMap((name) => {
      const parts = name.split(".");
      const [first = ""] = parts;
      if (!supertypes.has(first) && inherited.some(({ nested }) => nested.has(first))) return [];
      const byPackage = qualified(parts, file);
      return byPackage === undefined ? (simple(first) ?? []) : [{ files: byPackage, exact: true }];
    });
    return [...importUses, ...nameUses];
  };

  const forCompiler = (file: SourceFile): SourceFile => {
    const ownPackages = scan(file)
      .imports.filter((path) => path.endsWith(".*"))
      .map((path) => path.slice(0, -2))
      .filter((name) => packages.has(name));
    return ownPackages.length === 0 ? file : { ...file, ownPackages };
  };
  return { usesOf: perFile(usesOf), declaredIn, claimsOf, forCompiler };
}
