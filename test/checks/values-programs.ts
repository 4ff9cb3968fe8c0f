// In these sources, «a¦b¦c» is a in the reference, b in a right submission and c in a wrong one. «a¦c» has a for both.
const JAVA = {
  "Shelf.java": "public class Shelf { private final int slot; public Shelf(int slot) { this.slot = slot; } }",
  "Stack.java": "«public class Stack { public int size() { return 0; } }¦class Pile { }»",
  "Work.java": `import java.time.*; import java.util.*; import java.math.*;
    «record Size(int width, List<String> tags) { }¦record Size(int width, List<String> tags) { int area() { return 0; } }¦record Size(int width, List<String> tags) { }»
    «class Point { public double getX() { return 0; } }¦»
    class Card {
      private final int age; private int «reads¦looks¦reads»;
      public String holder = "Ada";
      Card(int age) { this.age = age; }
      public int getAge() { return age«¦ + 1»; }
      public boolean isAdult() { return age > 17; }
      public Card getTwin() { return new Card(age); }
      «¦public int getExtra() { while (true) { } }¦»
      public int next() { return «reads¦looks¦reads»++; }
      public void setAge(int age) { throw new IllegalArgumentException("«No age of¦Bad» " + age); }
      public Card touch() { return «this¦new Card(age)»; }
      public boolean equals(Object other) { return other instanceof Card card && card.age «==¦!=» age; }
    }
    class Link { public int item; public Link next; }
    public class Work {
      static Size size() { return new Size(4, «List.of("a")¦new LinkedList<>(List.of("a"))¦List.of("b")»); }
      static Map<String, Integer> stock() { return «new TreeMap<>¦new HashMap<>¦new HashMap<>»(Map.of("pens", 2, "inks", 1«¦, "x", 0»)); }
      static Optional<String> none() { return «Optional.empty()¦Optional.of("")»; }
      static LocalDate due() { return LocalDate.of(2027, 3, «5¦6»); }
      static StringBuilder label() { return new StringBuilder("room «255¦256»"); }
      static Shelf shelf() { return new Shelf(«1¦2»); }
      static int[] upTo(int n) { int[] all = new int[n]; all[n - 1] = «1¦2»; return all; }
      static int[] huge(int n) { return new int[«1¦n»]; }
      static Object wrap(int n) { Object o = «7¦8»; while (n-- > 0) o = List.of(o); return o; }
      static Object ring() { List<Object> l = new ArrayList<>(); l.add(l); l.add(«1¦2»); return l; }
      static Link chain(int n) { Link head = null; for (int i = 0; i < n; i++) { Link l = new Link(); l.item = i«¦ == 0 ? 9 : i»; l.next = head; head = l; } return head; }
      static Set<List<Integer>> pairs(int n) { Set<List<Integer>> s = new LinkedHashSet<>(); for (int i = 0; i < n; i++) { int k = «i¦n - 1 - i¦i + 1»; s.add(List.of(k / 100, k % 100)); } return s; }
      static Map<Size, Integer> bySize() { return Map.of(new Size(1, null), 1, new Size(2, null), «2¦3»); }
      static int leaves(List<Object> l) { int n = 0; for (Object o : l) n += o instanceof List<?> inner ? leaves(new ArrayList<>(inner)) : «1¦2»; return n; }
      static double total(Map<String, List<Double>> m) { double sum = «0¦1»; for (List<Double> l : m.values()) for (double d : l) sum += d; return sum; }
      static long sum(long a, double b, int c, int d) { return a + (long) (b * 1e9) + c + d«¦ + 1»; }
      static BigInteger twice(BigInteger n) { return n.shiftLeft(«1¦2»); }
      static boolean isNone(Object o) { return o «==¦!=» null; }
      static boolean fits(java.util.regex.Pattern p) { return p.matcher("«AB¦C»").find(); }
      static void greet() { System.out.println("«Hi¦Ho»"); }
      static void area() { System.out.print("«Side?¦Side (1 to 20)?¦Side?» "); int n = new Scanner(System.in).nextInt(); System.out.println(n «*¦+» n); }
    }`,
};

const TYPESCRIPT = {
  "Shelf.ts": "export class Shelf { #slot: number; constructor(slot: number) { this.#slot = slot; } }",
  "Stack.ts": "«export class Stack { size() { return 0; } }¦export class Pile {}»",
  "Work.ts": `import { Shelf } from "./Shelf";
    export class Card {
      private «reads¦looks¦reads» = «0¦0¦0»;
      holder = "Ada";
      #age: number;
      constructor(age: number) { this.#age = age; }
      getAge() { return this.#age«¦ + 1»; }
      isAdult() { return this.#age > 17; }
      getTwin(): Card { return new Card(this.#age); }
      «¦getExtra() { while (true) {} }¦»
      next() { return this.«reads¦looks¦reads»++; }
      set years(age: number) { throw new RangeError("«No age of¦Bad» " + age); }
      touch() { return «this¦new Card(this.#age)»; }
      equals(other: Card) { return other.#age «===¦!==» this.#age; }
    }
    class Link { constructor(public item: number, public next: Link | null) {} }
    export class Work {
      static size() { return «{ width: 4, tags: ["a"] }¦{ tags: ["a"], width: 4 }¦{ width: 4, tags: ["b"] }»; }
      static stock() { return «{ pens: 2, inks: 1 }¦new Map([["inks", 1], ["pens", 2]])¦{ pens: 2, inks: 1, x: 0 }»; }
      static none(): string | undefined { return «undefined¦""»; }
      static due() { return new Date("2027-03-0«5¦6»"); }
      static label() { return "room «255¦256»"; }
      static shelf() { return new Shelf(«1¦2»); }
      static upTo(n: number) { const all = Array(n).fill(0); all[n - 1] = «1¦2»; return all; }
      static huge(n: number) { return new Uint8Array(«1¦n»); }
      static wrap(n: number) { let o: unknown = «7¦8»; while (n-- > 0) o = [o]; return o; }
      static ring() { const l: unknown[] = []; l.push(l, «1¦2»); return l; }
      static chain(n: number) { let head: Link | null = null; for (let i = 0; i < n; i++) head = new Link(i«¦ === 0 ? 9 : i», head); return head; }
      static pairs(n: number) { return new Set(Array.from({ length: n }, (_, i) => «i¦n - 1 - i¦i + 1»).map((k) => [Math.floor(k / 100), k % 100])); }
      static bySize() { return new Map([[{ width: 1 }, 1], [{ width: 2 }, «2¦3»]]); }
      static leaves(l: unknown[]) { return l.flat(9).length«¦ * 2»; }
      static total(m: Record<string, number[]>) { return m instanceof Object ? Object.values(m).flat().reduce((a, b) => a + b, «0¦1») : 0; }
      static sum(a: bigint, b: number, c: number, d: number) { return a + BigInt(b * 1e9 + c + d«¦ + 1»); }
      static twice(n: bigint) { return n * «2n¦4n»; }
      static isNone(o: unknown) { return o «===¦!==» undefined; }
      static fits(p: RegExp) { return p instanceof RegExp && p.test("«AB¦C»"); }
      static greet() { console.log("«Hi¦Ho»"); }
      static area() { const n = Number(require("prompt-sync")()("«Side?¦Side (1 to 20)?¦Side?» ")); console.log(n «*¦+» n); }
    }`,
};

export function sourcesOf(language: string, author: "reference" | "right" | "wrong") {
  const choose = (_: string, list: string) => {
    const choices = list.split("¦");
    return author === "wrong" ? choices.at(-1) : choices[author === "right" && choices.length === 3 ? 1 : 0];
  };
  const files = Object.entries(language === "java" ? JAVA : TYPESCRIPT);
  return Object.fromEntries(
    files
      .filter(([name]) => author === "reference" || !name.startsWith("Shelf"))
      .map(([name, text]) => [name, text.replace(/«(.*?)»/g, choose)]),
  );
}
