import { describe, expect, test } from "vitest";
import { has } from "../support/tools.ts";
import { d6, submit, textOf } from "./java-support.ts";

const limit = (name: string) => ({ kind: "overLimit", limit: name });
const classOf = (members: string, body: string) => ({
  Main: `import java.util.*; class Main { ${members} public static void main(String[] args) throws Throwable { ${body} } }`,
});

// A driver keeps a program's classes for as long as no run could tell.
describe.runIf(has("javac"))("every Java run starts afresh", () => {
  test.each([
    ["static int n = 5;", "System.out.print(n++);", "5"],
    [
      "static String s; static final int[][] A = { { 1 }, new int[2] };",
      'System.out.print(s + A[0][0]++ + A[1][1]++); s = "x"; A[0] = null;',
      "null10",
    ],
    ["interface I { int[] A = { 1 }; }", "System.out.print(I.A[0]++);", "1"],
    ["static final List<Integer> L = new ArrayList<>();", "L.add(1); System.out.print(L);", "[1]"],
    [
      "static final Object[] L = { new StringBuilder() };",
      'System.out.print(((StringBuilder) L[0]).append("a"));',
      "a",
    ],
    ["static int[] big = new int[50_000];", "System.out.print(big[49_999]++);", "0"],
    ["enum E { A; int n; }", "System.out.print(E.A.n++);", "0"],
    ["enum E { A { int n; int next() { return n++; } }; abstract int next(); }", "System.out.print(E.A.next());", "0"],
    ['enum E { A; E() { System.out.print("made"); } }', 'System.out.print("1"); E.values();', "1made"],
    ['static class L { static { System.out.print("late"); } }', 'System.out.print("1"); new L();', "1late"],
    [
      'static class L { static final int K = 1; static int n = say().K; static L say() { System.out.print("!"); return null; } }',
      "System.out.print(L.n);",
      "!1",
    ],
    ["static class Unused { static int n = 1 / 0; }", 'System.out.print("ok");', "ok"],
    ["static int first = (int) (Math.random() * 6) + 1;", "System.out.print(first);", "4"],
    ["", 'System.out.print(System.getProperty("mark")); System.setProperty("mark", "left");', "null"],
    [
      "",
      'var t = Thread.currentThread(); System.out.print(t.getName() + t.isInterrupted()); t.setName("x"); t.interrupt();',
      "mainfalse",
    ],
  ])("%s %s", async (members, body, printed) => {
    const work = await submit(classOf(members, body));
    expect(work.errors).toEqual([]);
    for (const _ of [1, 2]) expect(textOf(await work.program("Main", d6(4)))).toBe(printed);
  });

  test("after a step has set a static field", async () => {
    const work = await submit(classOf("static int n = 5;", ""));
    expect([await work.result("Main.n = 6; Main.n"), await work.result("Main.n")]).toEqual([6, 5]);
  });

  test("after a step has changed the JVM", async () => {
    const work = await submit(classOf("", ""));
    await work.result('System.setProperty("mark", "left")');
    expect(await work.result('System.getProperty("mark", "none")')).toBe("none");
    await work.result('Thread.currentThread().setName("left")');
    expect(await work.result("Thread.currentThread().getName()")).toBe("main");
  });

  test("with no memory charged for a class that it never uses", async () => {
    const work = await submit(classOf("static class Memo { static int[] big = new int[8_000_000]; }", "for (;;);"));
    expect((await work.program("Main")).ending).toMatchObject(limit("time"));
  });

  test("a static generator follows each script, and starts from its seed without one", async () => {
    const work = await submit(classOf("static Random r = new Random(42);", "System.out.print(r.nextInt(6) + 1);"));
    const faces = [];
    for (const dice of [{}, d6(5), {}, d6(1), {}]) faces.push(textOf(await work.program("Main", dice)));
    expect(faces).toEqual(["3", "5", "3", "1", "3"]);
  });

  test.each([
    ["", "for (;;) try { System.exit(1); } catch (Throwable caught) {}", { kind: "exited", code: 1 }],
    ["", "main(args);", limit("stack")],
    ["static List<long[]> all;", "all = new ArrayList<>(); for (;;) all.add(new long[99_999]);", limit("memory")],
    [
      "",
      "throw new Error() { public String getMessage() { System.exit(2); return null; } };",
      { kind: "exited", code: 2 },
    ],
  ])("after %s %s", async (members, body, ending) => {
    const work = await submit(classOf(`${members} static int one() { return 1; }`, body));
    expect((await work.program("Main")).ending).toMatchObject(ending);
    expect(await work.result("Main.one()")).toBe(1);
  });
});
