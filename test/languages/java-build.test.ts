import { describe, expect, test } from "vitest";
import { parseAction } from "../../harness/checks/steps/parse.ts";
import { has } from "../support/tools.ts";
import { java, sourcesOf, submit } from "./java-support.ts";

const blocked = (file: string, line: number, message: string) => ({
  kind: "blocked",
  finding: { file: `${file}.java`, line, message: expect.stringContaining(message) },
});

describe.runIf(has("javac"))("Java that doesn't compile", () => {
  test("a broken body blocks only the runs that reach it", async () => {
    const work = await submit({
      Sums: `public class Sums {
        static int good() { return 1; }
        static int typed() { return "one"; }
        static int lacking(int x) { if (x > 0) return 1; }
        static int semicolon() { int x = 1
          return x; }
        static String quote() { return "open; }
        }
        static int unknown() { return nothing + 1; }
        static int caught() { try { return typed(); } catch (Throwable e) { return 0; } }
        static int after() { throw new IllegalStateException(); }
      }`,
      Base: "abstract class Base implements Comparable<Base> { Base(int a, String b) {} abstract int[] size(); int one() { return 1; } }",
      Child: `import org.nowhere.*;
        class Child extends Base {
          final int x;
          Child() { super(1, ""); x = 1; }
          Child(int x) { this.x = x; }
          Child(char c) { super(1, ""); }
          @Override public boolean equals(Child other) { return true; }
          String toString() { return ""; }
          Child(long y) { super(1, ""); x = 1 }
        }`,
      Fields:
        'class Fields { int x = "x";\n static int one() { return 1; } static class Inner { static final int Y; static { Y = y; } } }',
    });
    const expected: Record<string, unknown> = {
      "Sums.good()": 1,
      "Sums.typed()": blocked("Sums", 3, "incompatible types: String cannot be converted to int"),
      "Sums.lacking(1)": blocked("Sums", 4, "missing return statement"),
      "Sums.semicolon()": blocked("Sums", 5, "';' expected"),
      "Sums.quote()": blocked("Sums", 7, "unclosed string literal"),
      "Sums.unknown()": blocked("Sums", 9, "cannot find symbol: variable nothing"),
      "Sums.caught()": blocked("Sums", 3, "incompatible types"),
      "new Child().one()": 1,
      "new Child(1)": blocked("Child", 5, "constructor Base"),
      'new Child("c" as char)': blocked("Child", 6, "might not have been initialized"),
      "new Child().size()": blocked("Child", 2, "does not override abstract method"),
      "new Child().compareTo(null)": blocked("Child", 2, "does not override abstract method"),
      "new Child().equals(new Child())": blocked("Child", 7, "does not override"),
      "new Child().toString()": blocked("Child", 8, "weaker access"),
      "new Child(1 as long)": blocked("Child", 9, "';' expected"),
      "Fields.one()": 1,
      "new Fields()": blocked("Fields", 1, "incompatible types"),
      "Inner.Y": blocked("Fields", 2, "cannot find symbol"),
    };
    for (const [step, result] of Object.entries(expected)) expect.soft(await work.result(step), step).toEqual(result);
    expect((await work.calls(["Sums.after()"])).outcomes).toMatchObject([{ thrown: { place: { line: 11 } } }]);
    expect(work.errors.filter(({ file }) => file === "Sums.java").map(({ line }) => line)).toEqual([3, 4, 5, 7, 9]);
  });

  test("a file that is broken or missing blocks only what needs it, with the first cause", async () => {
    const work = await submit({
      Die: "class Die {\n int roll() { return 1;\n}",
      Loaded: "class Loaded extends Die {}",
      Cup: `import java.util.List;
        class Cup {
          Die[] dice; List<Lid> lids;
          int count() { return 2; }
          int shake() { return dice[0].roll(); }
          Object load() { return new Loaded(); }
          void close(Lid lid) throws Jam {}
        }`,
      Named: "public class Other {}",
      Cup2: "class Cup { }",
    });
    const brace = blocked("Die", 3, "reached end of file");
    const expected: Record<string, unknown> = {
      "new Die()": brace,
      "new Loaded()": brace,
      "new Cup().count()": 2,
      "new Cup().shake()": brace,
      "new Cup().load()": brace,
      "new Cup().close(null)": blocked("Cup", 7, "class Lid"),
      "new Named()": blocked("Named", 1, "should be declared in a file named Other.java"),
      "new Lid()": { absent: "There is no class called Lid." },
    };
    for (const [step, result] of Object.entries(expected)) expect.soft(await work.result(step), step).toEqual(result);
    expect(work.errors.filter(({ file }) => file === "Loaded.java")).toEqual([]);
    expect(work.outline.files.filter(({ parsed }) => !parsed)).toMatchObject([{ name: "Die.java" }]);
  });

  test("no file at all, an empty file and a mention of the stand-ins are no trouble", async () => {
    expect((await java.build([], [])).errors).toEqual([]);
    const { errors } = await java.build(
      sourcesOf({ Empty: "", A: 'class A { int x = labgrade.runtime.Stop.unsupported(""); }' }),
      [],
    );
    expect(errors).toMatchObject([{ file: "A.java", message: "package labgrade.runtime does not exist" }]);
  });
});

describe.runIf(has("javac"))("Java packages", () => {
  const game =
    "public class Game { public static String name() { return new Die().getClass().getName() + Coin.SIDES; } }";
  const [die, coin] = ["public class Die {}", "public class Coin { public static final int SIDES = 2; }"];
  test.each([
    ["none", "", "", "package labs;", "Die2"],
    ["the student's", "package my.lab;", "package my.lab;", "", "my.lab.Die2"],
    ["mixed by accident", "", "package my;", "package labs;", "my.Die2"],
    ["several, on purpose", "package ui; import model.*; import labs.Coin;", "package model;", "", "model.Die2"],
    ["imported from nowhere", "import labs.*; import labs.Die;", "", "package labs;", "Die2"],
  ])("%s", async (_, gameHead, dieHead, coinHead, name) => {
    const work = await submit({ Game: gameHead + game, Die: dieHead + die }, { Coin: coinHead + coin });
    expect([work.errors, await work.result("Game.name()")]).toEqual([[], name]);
  });
});

describe.runIf(has("javac"))("a Java outline", () => {
  test("has types, members and the header, even where a body doesn't compile", async () => {
    const own = {
      Die: `// CMPS 134
        /** Assignment
         * five. */
        abstract class Die extends Piece implements Comparable<Die> {
          static final int MAX = 6; // not the header
          protected java.util.Map<String,int[]> faces; private int values[];
          @Override
          public int compareTo(Die other) { return "0" }
          /** Overloads. */ boolean equals(Die other, int... more) { return true; }
          public String toString() { return "/* no comment */"; }
        }`,
    };
    const { outline } = await java.build(
      sourcesOf(own),
      sourcesOf({ Piece: "class Piece implements Cloneable { enum Op { A, B } }" }),
    );
    expect(outline.files).toEqual([{ name: "Die.java", header: "CMPS 134\nAssignment\nfive.", parsed: true }]);
    expect(outline.types).toMatchObject([
      { name: "Piece", abstract: false, documented: false },
      { name: "Op", kind: "enum", members: ["A", "B"], attributes: [], extends: [] },
      {
        name: "Die",
        line: 4,
        abstract: true,
        documented: true,
        extends: ["Piece"],
        implements: ["Comparable", "Cloneable"],
        attributes: [
          { name: "faces", line: 6, visibility: "protected", static: false, type: "Map<String, int[]>" },
          { name: "values", visibility: "private", type: "int[]" },
        ],
      },
    ]);
    expect(outline.routines.filter(({ owner }) => owner === "Die")).toMatchObject([
      { kind: "constructor", name: "Die", parameters: [], uses: [{ name: "", runs: [expect.any(String)] }] },
      { name: "compareTo", line: 8, endLine: 8, overrides: true, returns: "int", visibility: "public" },
      { name: "equals", overrides: false, documented: true, parameters: [{ type: "Die" }, { type: "int[]" }] },
      { name: "toString", overrides: true },
    ]);
  });

  test("has what each routine calls, creates and loops over", async () => {
    const loops = [
      "for (Op op : Op.values()) {}",
      "for (Op op : ALL) {}",
      "Op[] ops = Op.values(); for (int i = 0; i < ops.length; i++) {}",
      "int n = all().size(); while (n > 0) n--;",
      "for (Op op : EnumSet.allOf(Op.class)) {}",
      "Arrays.stream(Op.values()).anyMatch(op -> true);",
    ];
    const others = [
      "for (Op op : new Op[] { Op.A }) {}",
      "Op op = Op.values()[0]; while (op == Op.A) {} // for (Op op : Op.values())",
    ];
    const text = `import java.util.*; import static java.lang.Math.random;
      enum Op { A, B }
      class Uses {
        static final Op[] ALL = Op.values(); Random source = new Random();
        List<Op> all() { return List.of(Op.values()); }
        void ping() { random(); source.nextInt(1, 7); Runnable next = this::ping; new Missing().go(); }
        ${[...loops, ...others].map((loop, n) => `void loop${n}() { ${loop}\n}`).join("\n")}
      }`;
    const routines = (await java.build(sourcesOf({ Uses: text }), [])).outline.routines.filter(
      ({ owner }) => owner === "Uses",
    );
    const looping = routines.filter(({ uses }) => uses.some(({ kind, owner }) => kind === "loop" && owner === "Op"));
    expect(looping.map(({ name }) => name)).toEqual(loops.map((_, n) => `loop${n}`));
    const ping = routines.find(({ name }) => name === "ping");
    expect(ping?.uses).toMatchObject([
      { kind: "call", owner: "Math", name: "random", line: 6 },
      { kind: "call", owner: "Random", name: "nextInt", line: 6 },
      { kind: "call", owner: "Uses", name: "ping", runs: [expect.any(String)], line: 6 },
      { kind: "call", name: "go", line: 6 },
      { kind: "create", owner: "Missing", name: "", line: 6 },
    ]);
    expect(routines.find(({ kind }) => kind === "body")?.uses).toContainEqual(
      expect.objectContaining({ kind: "create", owner: "Random", name: "", line: 4 }),
    );
  });
});

test.runIf(has("javac"))("Java's sites are the tokens that a mutation may change", async () => {
  const text = `class A { @SuppressWarnings("x") void f(int n) { /* 😀 */
    for (int i = -1; i </* < */ n && (true); i++) n >>>= 2;
    if (n != 0) return; f(("a" + "b").length()); } }`;
  const [file] = sourcesOf({ A: text });
  const sites = (await java.sites(file)).map(({ kind, start, end }) => `${kind} ${text.slice(start, end)}`);
  expect(sites.toSorted()).toEqual(
    [
      ...["i </* < */ n && (true)", "i </* < */ n", "(true)", "n != 0"].map((code) => `condition ${code}`),
      ...["<", "&&", "++", ">>>=", "!=", "+"].map((code) => `operator ${code}`),
      ...["n >>>= 2;", "return;", 'f(("a" + "b").length());'].map((code) => `statement ${code}`),
      ...["number 1", "number 2", "number 0", "boolean true", 'text "a"', 'text "b"'],
    ].toSorted(),
  );
});

test.each([
  ["const die = new Die([1, 2.5], 3000000000)", "Die die = new Die(new double[] {1, 2.5}, 3000000000L)"],
  ["const xs = new Set([1, 2])", "var xs = new LinkedHashSet<>(List.of(1, 2))"],
  ['(a as Die).put(b as Object, "x" as char)', "((Die) a).put((Object) b, 'x')"],
  ["xs[0] = [1] as List<Integer>", "xs[0] = new ArrayList<>(List.of(1))"],
])("%s is shown in Java", (step, shown) => {
  expect(java.show(parseAction(step))).toBe(shown);
});
