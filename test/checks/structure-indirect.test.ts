import { beforeAll, describe, expect, test } from "vitest";
import { gradeOf, LANGUAGES, labOf } from "../support/grading.ts";

const JAVA = `import static java.util.Arrays.sort; import java.util.*; import java.util.function.*; import java.util.stream.*;
  interface Source { double next(); default double twice() { return 2 * next(); } }
  class Fixed implements Source { public double next() { return 0.5; } }
  class Wild implements Source { public double next() { return Math.random(); } }
  abstract class Game { double play() { return turn(); } abstract double turn(); }
  class Fair extends Game { double turn() { return 1; } double again() { return super.play() + play(); } }
  class Lucky extends Game { double turn() { return Math.random(); } }
  class Cell { Cell next; List<Cell> all;
    public String toString() { return "cell " + next; }
    public boolean equals(Object other) { return next.equals(((Cell) other).next); }
    void walk() { all.forEach(Cell::walk); }
    int depth() { return all.stream().mapToInt(one -> one.depth()).sum(); } }
  class Pair { Cell first; List<Cell> all; public String toString() { return all.toString() + all.size(); } }
  class Noisy { public String toString() { return "" + Math.random(); } }
  class Bag implements Iterable<Double> { public Iterator<Double> iterator() { return List.of(Math.random()).iterator(); } }
  enum Move { STAY { double far() { return 0; } }, JUMP { double far() { return Math.random(); } }; abstract double far(); }
  public class Main {
    private final double luck = Math.random();
    static Source make() { return new Fixed(); }
    double byDefault() { return new Wild().twice(); }
    double fairDefault() { return new Fixed().twice(); }
    double lucky() { return new Lucky().play(); }
    double both() { return new Fair().play() + new Lucky().play(); }
    double fair() { return new Fair().play(); }
    double made() { return make().next(); }
    <T extends Source> double generic(T one) { return one.next(); }
    double listed() { List<Source> all = List.of(new Wild()); return all.get(0).next(); }
    double moved(Move move) { return move.far(); }
    String joined() { return "a" + new Noisy(); }
    void printed() { System.out.println(new Noisy()); }
    void iterated() { for (double one : new Bag()) {} }
    Object unnamed() { return new Fixed() {}; }
    Object referred() { Supplier<Fixed> maker = Fixed::new; return maker.get(); }
    void imported(int[] a) { sort(a); }
    void aliased() { DoubleSupplier draw = Math::random; draw.getAsDouble(); }
    int streams(List<Integer> a) { a.forEach(x -> {}); return IntStream.range(0, 3).sum(); }
    void repeats() { do {} while (false); }
    boolean even(int n) { return n == 0 || odd(n - 1); } boolean odd(int n) { return n != 0 && even(n - 1); }
    void inner() { new Object() { void go() { go(); } }.go(); }
  }`;
const TYPESCRIPT = `interface Source { next(): number }
  class Fixed implements Source { next() { return 0.5; } }
  class Wild implements Source { next() { return Math.random(); } }
  abstract class Game { play() { return this.turn(); } abstract turn(): number; }
  class Fair extends Game { turn() { return 1; } again() { return super.play() + this.play(); } }
  class Lucky extends Game { turn() { return Math.random(); } }
  class Cell { next?: Cell; all: Cell[] = [];
    toString(): string { return \`cell \${this.next}\`; }
    equals(other: Cell): boolean { return this.next?.equals(other) ?? true; }
    walk(): void { this.all.forEach((one) => one.walk()); }
    get depth(): number { return 1 + (this.next?.depth ?? 0); } }
  class Pair { all: number[] = []; toString() { return this.all.toString() + this.all.length; } }
  class Noisy { toString() { return String(Math.random()); } }
  class Tree { left?: Tree; *[Symbol.iterator](): Iterator<number> { if (this.left) yield* this.left; } }
  class Bag { *[Symbol.iterator]() { yield Math.random(); } }
  function make(): Source { return new Fixed(); }
  export class Main {
    lucky() { return new Lucky().play(); }
    both() { return new Fair().play() + new Lucky().play(); }
    fair() { return new Fair().play(); }
    made() { return make().next(); }
    generic<T extends Source>(one: T) { return one.next(); }
    listed() { const all: Source[] = [new Wild()]; return all[0].next(); }
    joined() { return "a" + new Noisy(); }
    printed() { console.log(String(new Noisy())); }
    spread(tree: Tree) { return [...tree]; }
    iterated() { for (const one of new Bag()); }
    unnamed() { return new (class extends Fixed {})(); }
    referred() { const Maker = Fixed; return new Maker(); }
    aliased() { const M = Math; return M["random"](); }
    streams(a: number[]) { a.forEach(() => {}); }
    repeats() { do {} while (false); }
    even(n: number): boolean { return n === 0 || this.odd(n - 1); } odd(n: number): boolean { return this.even(n - 1); }
    inner() { const go = (): void => go(); go(); }
  }`;

const DRAWS = ["lucky", "both", "Game.play", "generic", "listed", "joined", "printed", "iterated", "aliased"];
/** A method of `Main` or a class's method, its rule, and the status. */
const BOTH = [
  ...DRAWS.map((method) => [method, "bans: Math.random", "failed"]),
  ["fair", "bans: Math.random", "passed"],
  ["Fair.again", "bans: Math.random", "passed"],
  ["made", "bans: Math.random", "passed"],
  ...["toString", "equals", "walk", "depth"].map((method) => [`Cell.${method}`, "recursive: true", "passed"]),
  ["Pair.toString", "bans: recursion", "passed"],
  ["unnamed", "creates: Fixed", "passed"],
  ["referred", "creates: Fixed", "passed"],
  ["lucky", "creates: Game", "passed"],
  ["lucky", "calls: Lucky.turn", "passed"],
  ["fair", "calls: Lucky.turn", "failed"],
  ["streams", "bans: loops", "passed"],
  ["repeats", "bans: while", "failed"],
  ["repeats", "bans: for", "passed"],
  ["even", "recursive: true", "passed"],
  ["inner", "bans: recursion", "failed"],
];
const ROWS = {
  java: [
    ...BOTH,
    ["byDefault", "bans: Math.random", "failed"],
    ["fairDefault", "bans: Math.random", "passed"],
    ["moved", "bans: Math.random", "failed"],
    ["imported", "bans: java.util.Arrays.sort", "failed"],
    ["streams", "bans: java.util.stream", "failed"],
  ],
  typescript: [...BOTH, ["spread", "bans: recursion", "failed"]],
};

/** The TypeScript program with each declaration in a file of its own, which imports the others that it names. */
function splitTypeScript() {
  const declarations = TYPESCRIPT.replace("export ", "").split(/\n {2}(?=\w)/);
  const names = declarations.map((text) => /(?:interface|class|function) (\w+)/.exec(text)[1]);
  const files = declarations.map((text, index) => {
    const used = names.filter((name, at) => at !== index && new RegExp(`\\b${name}\\b`).test(text));
    const imports = used.map((name) => `import { ${name} } from "./${name}.js";\n`);
    return [`${names[index]}.ts`, `${imports.join("")}export ${text}`];
  });
  return Object.fromEntries(files);
}

const LAYOUTS = {
  java: { "one file": { "Main.java": JAVA } },
  typescript: { "one file": { "Main.ts": TYPESCRIPT }, "many files": splitTypeScript() },
};
const PROGRAMS = LANGUAGES.filter(({ skip }) => !skip).flatMap(({ language }) =>
  Object.entries(LAYOUTS[language]).map(([layout, files]) => ({ language, layout, files })),
);

describe.each(PROGRAMS)("calls that $language doesn't spell out, in $layout", ({ language, files }) => {
  const rows = ROWS[language];
  const checks = rows.map(([subject, rule], index) => {
    const [method, owner = "Main"] = subject.split(".").reverse();
    return `  - { id: c${index}, name: n, points: 1, structure: { class: ${owner}, method: ${method}, ${rule} } }`;
  });
  const submit = Object.keys(files).map((name) => name.split(".")[0]);
  let grade;
  beforeAll(async () => {
    grade = await gradeOf(labOf(`submit: [${submit}]\nchecks:\n${checks.join("\n")}`, files), files);
  });

  test.each(rows.map((row, index) => [...row, index]))("%s with %s is %s", (_, __, status, index) => {
    expect(grade.checks[index].status, grade.checks[index].message).toBe(status);
  });
});
