import { chmodSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { findJdk } from "../../harness/languages/java/jdk.ts";
import { seededDraws } from "../../harness/model/dice.ts";
import { stemOf } from "../../harness/model/source.ts";
import { runTool } from "../../harness/sandbox/tool.ts";
import { ROOT } from "../support/cli.ts";
import { folderOf } from "../support/files.ts";
import { has } from "../support/tools.ts";
import { d6, java, programsOf, type Submitted, submit, textOf } from "./java-support.ts";

describe.runIf(has("javac"))("Java calls", () => {
  let work: Submitted;
  beforeAll(async () => {
    work = await submit({
      Box: `package a.b; import java.util.*;
        public class Box {
          public static final int LIMIT = 9; static int made; int size = 1; private int secret; int[] kept;
          enum Suit { CLUBS, HEARTS { } }
          public Box() { made++; }
          Box(int[] values) { kept = values; }
          Box(Collection<Integer> values) { size = values.size(); }
          private Box(String secret) {}
          static String of(int x) { return "int"; } static String of(long x) { return "long"; }
          static String of(double x) { return "double"; } static String of(Object x) { return "Object"; }
          static String of(Box x) { return "Box"; } static String of(String x) { return "String"; }
          static char next(char c) { return (char) (c + 1); }
          static long twice(Long x) { return 2 * x; }
          static float half(float x) { return x / 2; }
          static int count(String label, int... xs) { return xs.length; }
          static double first(List<Double> xs) { return xs.get(0); }
          static int distinct(Set<String> xs) { return xs.size(); }
          static double corner(double[][] grid) { return grid[1][1]; }
          static Map<String, List<Suit>> hands() { return Map.of("é", List.of(Suit.HEARTS)); }
          static Object loop() { List<Object> list = new ArrayList<>(); list.add(list); return list; }
          static void fail() { System.out.print("so"); throw new NumberFormatException("bad"); }
          private void hide() {}
        }`,
    });
  });

  test.each<[string, unknown]>([
    ["Box.of(1)", "int"],
    ["Box.of(3000000000)", "long"],
    ["Box.of(1 as long)", "long"],
    ["Box.of(1.0)", "double"],
    ["Box.of(new Box())", "Box"],
    ["Box.of(new Box() as Object)", "Object"],
    ["Box.of(null as Box)", "Box"],
    ['Box.of("a")', "String"],
    ["Box.of(true)", "Object"],
    ['Box.next("a")', "b"],
    ["Box.twice(4)", 8],
    ["Box.twice(4611686018427387903)", { kind: "number", text: "9223372036854775806" }],
    ["Box.half(0.5)", 0.25],
    ['Box.count("x")', 0],
    ['Box.count("x", 1, 2)', 2],
    ['Box.count("x", [1, 2, 3])', 3],
    ["Box.first([1, 2.5])", 1],
    ['Box.distinct(["a", "a", "b"])', 2],
    ["Box.corner([[1, 2], [3, 4]])", 4],
    ["new Box([1, 2]).kept", [1, 2]],
    ["new Box([1, 2] as List<Integer>).size", 2],
    ["const xs = [1, 2]; const box = new Box(xs); xs[0] = 7; box.kept[0]", 7],
    ["const xs = new Set([7, 20, 4]); xs.add(1); xs", new Set([7, 20, 4, 1])],
    ["const xs = new Set([7, 20, 4]); xs.toString()", "[7, 20, 4]"],
    ["new Map([[1, 2.5]]).toString()", "{1=2.5}"],
    ["const box = new Box(); box.size = 5; box.size", 5],
    ["new Box(); new Box(); Box.made", 2],
    ["Box.made", 0],
    ["Suit.values().length", 2],
    ["Box.Suit.HEARTS", { kind: "enum", type: "Suit", name: "HEARTS" }],
    ["Box.hands()", new Map([["é", [{ kind: "enum", type: "Suit", name: "HEARTS" }]]])],
    ['Box.hands().get("é").size()', 1],
    ["Math.max(Box.LIMIT, 3)", 9],
    ["twice(2)", 4],
    ["new Box().equals(null)", false],
    ["new Box().secret", { absent: "Box has no public field called secret." }],
    ["new Box().hide()", { absent: "Box has no public method hide()." }],
    ['new Box("x")', { absent: "Box has no public constructor Box(String)." }],
    ["Box.twice(1.5)", { absent: "Box has no public method twice(double)." }],
    ["Box.size", { absent: "Box.size is not static." }],
    ["new Crate()", { absent: "There is no class called Crate." }],
  ])("%s", async (steps, expected) => {
    expect(await work.result(steps)).toEqual(expected);
  });

  test("a list that holds itself refers to itself", async () => {
    expect((await work.calls(["Box.loop()"])).outcomes).toMatchObject([{ value: { kind: "list", items: [[0]] } }]);
  });

  test("an exception has its types, line and output, and later steps still run", async () => {
    const { outcomes } = await work.calls(["Box.fail()", "Box.LIMIT"]);
    const types = ["NumberFormatException", "IllegalArgumentException", "RuntimeException", "Exception", "Throwable"];
    const thrown = { types, message: "bad", place: { file: "Box.java", line: 21 } };
    expect(outcomes).toMatchObject([
      { kind: "threw", thrown, printed: "so" },
      { kind: "returned", printed: "" },
    ]);
  });
});

describe.runIf(has("javac"))("Java dice", () => {
  const IMPORTS = `import java.util.concurrent.*; import java.security.*; import java.util.random.*;
    import java.util.function.*; import static java.lang.Math.*; import static java.util.concurrent.ThreadLocalRandom.current;`;
  const ROLLS = [
    "(int) (Math.random() * 6) + 1",
    "(int) ceil(random() * 6)",
    "(int) (((DoubleSupplier) StrictMath::random).getAsDouble() * 6) + 1",
    "new Random().nextInt(6) + 1",
    "new java.util.Random(42).nextInt(1, 7)",
    "((Supplier<Random>) Random::new).get().nextInt(6) + 1",
    "new Random() { int die() { return nextInt(6) + 1; } }.die()",
    "Math.abs(new Random().nextInt()) % 6 + 1",
    "Math.abs(new Random().nextLong() % 6) + 1",
    "new Random().nextInt(Integer.MAX_VALUE) % 6 + 1",
    "new Random().nextLong(1, 7)",
    "(int) (new Random().nextFloat() * 6) + 1",
    "(int) new Random().nextDouble(1, 7)",
    "new Random().ints(1, 1, 7).sum()",
    "new Random().ints(1, 7).limit(1).sum()",
    "(int) (new Random().doubles().findFirst().getAsDouble() * 6) + 1",
    "ThreadLocalRandom.current().nextInt(1, 7)",
    "current().nextInt(6) + 1",
    "new SecureRandom().nextInt(6) + 1",
    "SecureRandom.getInstanceStrong().nextInt(6) + 1",
    "new SplittableRandom(3).nextInt(1, 7)",
    "RandomGenerator.getDefault().nextInt(1, 7)",
    'RandomGeneratorFactory.of("Random").create(5).nextInt(1, 7)',
    "new Random(System.nanoTime()).nextInt(6) + 1",
    "new ArrayList<>(List.of(4, 2, 6, 1, 5, 3)) {{ Collections.shuffle(this); }}.get(0)",
  ];
  const SEEDED = `Random r = new Random(7); var list = new ArrayList<>(List.of(1, 2, 3, 4, 5)); Collections.shuffle(list, r);
    SplittableRandom s = new SplittableRandom(7); byte[] bytes = new byte[5]; r.nextBytes(bytes);
    System.out.print(List.of(list, Arrays.toString(bytes), r.nextInt(), r.nextInt(6), r.nextInt(1, 7), r.nextLong(), r.nextLong(9),
      r.nextDouble(), r.nextDouble(2, 3), r.nextFloat(), r.nextBoolean(), r.nextGaussian(), r.ints(3, 1, 7).boxed().toList(),
      r.doubles(2).sum(), r.longs(2, 0, 99).sum(), s.nextInt(6), s.split().nextDouble()));
    r.setSeed(2); System.out.print(r.nextGaussian());`;
  const OTHERS = [
    SEEDED,
    "for (int i = 0; i < 50; i++) System.out.println(Math.random());",
    "System.out.print(new Random().nextInt() % 6);",
    `class Thing {} var r = new Random(); Random other = new SecureRandom(); r = other;
     System.out.print(List.of(r.nextLong(), new Random().nextLong(), Math.random(), UUID.randomUUID(), new Thing(), new Date(),
       System.nanoTime(), System.currentTimeMillis(), Calendar.getInstance().getTimeInMillis(),
       new GregorianCalendar().getTimeInMillis(), java.time.LocalTime.now(), java.time.Instant.now(),
       java.time.ZonedDateTime.now(java.time.ZoneId.of("UTC")), ((Supplier<Object>) java.time.Instant::now).get())
       .stream().map(Object::toString).collect(java.util.stream.Collectors.joining("|")));
     System.err.print(new int[0]);`,
    "for (int i = 0; i < 5; i++) System.out.print(new Random(System.currentTimeMillis()).nextInt(6));",
    `long start = System.currentTimeMillis(); Thread.sleep(60_000); TimeUnit.HOURS.sleep(1);
     while (System.currentTimeMillis() < start + 3_661_000) {} System.out.print(System.currentTimeMillis() - start);`,
    "try { new Random().nextInt(0); } catch (IllegalArgumentException e) { System.out.print(e.getMessage()); }",
    "for (int i = 0; i < 100; i++) System.out.print(new Random().nextLong() & 7);",
  ];
  const other = (n: number) => `P${ROLLS.length + n}`;
  let work: Submitted;
  beforeAll(async () => {
    const rolls = ROLLS.map((roll) => `for (int i = 0; i < 6; i++) System.out.print(${roll});`);
    work = await submit(programsOf([...rolls, ...OTHERS], IMPORTS.replace("\n", "")));
    expect(work.errors).toEqual([]);
  });

  test.each(ROLLS.map((roll, n) => [roll, `P${n}`]))("%s follows the script", async (_, name) => {
    const observation = await work.program(name, d6(3, 1, 6, 2, 5, 4));
    expect([textOf(observation), observation.draws.length, observation.ending.kind]).toEqual(["316254", 6, "finished"]);
  });

  test("a draw past the script ends the run at the student's line", async () => {
    const { ending } = await work.program("P0", d6(1));
    expect(ending).toEqual({ kind: "outOfDice", place: { file: "Programs.java", line: 2 } });
  });

  test("without a script, a seed gives what the JDK itself gives", async () => {
    const file = path.join(folderOf({ "P0.java": programsOf([SEEDED]).Programs }), "P0.java");
    const real = await runTool((await findJdk()).java, ["-XX:TieredStopAtLevel=1", file]);
    expect(textOf(await work.program(other(0)))).toBe(real.stdout);
  });

  test.each([
    [1, 0],
    [-7, 6],
    [4_000_000_000, 20],
  ])("the rest of a script is seededDraws(%i, %i)", async (seed, sides) => {
    const printed = textOf(await work.program(other(1), { script: { draws: [], rest: { seed, sides } } }));
    const next = seededDraws(seed, sides);
    expect(printed.trim().split("\n").map(Number)).toEqual(Array.from({ length: 50 }, () => next().point));
  });

  test("an unbounded draw is negative at the low end of a face", async () => {
    expect(textOf(await work.program(other(2), { script: { draws: [{ point: 2.01 / 6, sides: 6 }] } }))).toBe("-2");
  });

  test("generators, clocks and hashes are the same for one launch and differ between two", async () => {
    const first = await work.program(other(3));
    const second = await work.program(other(3), { launch: 2 });
    expect(await work.program(other(3))).toEqual(first);
    const [ones, twos] = [first, second].map((observation) => textOf(observation).split("|"));
    expect(ones.map((value, n) => value !== twos[n])).toEqual(Array(14).fill(true));
    expect(ones[0]).not.toBe(ones[1]);
    expect(first.draws).toHaveLength(3);
  });

  test("seeds taken from the clock for each die collide, as in real life", async () => {
    expect(textOf(await work.program(other(4)))).toMatch(/^(\d)\1{4}$/);
  });

  test("sleeps and busy waits pass only virtual time", async () => {
    expect(textOf(await work.program(other(5)))).toBe("3661000");
  });

  test("a scripted long is random down to its lowest bits", async () => {
    const printed = textOf(await work.program(other(7), { script: { draws: [], rest: { seed: 1, sides: 0 } } }));
    expect(new Set(printed).size).toBe(8);
  });

  test("after Die.test(2), Math Dice plays the handout's example", async () => {
    const folder = path.join(ROOT, "reference/math-dice/java");
    const files = readdirSync(folder).map((name) => [stemOf(name), readFileSync(path.join(folder, name), "utf8")]);
    const reference = await submit(Object.fromEntries(files));
    expect(await reference.result("Die.test(2); const game = new MathDice(); game.play(); game.toString()")).toBe(
      "Target dice:\n  5  1\nScoring dice:\n  3  2  4\nResult:\n  MINUS  PLUS\n",
    );
  });

  test("a bad bound throws before it takes a draw", async () => {
    expect(textOf(await work.program(other(6), d6()))).toBe("bound must be positive");
  });
});

describe.runIf(has("javac"))("Java programs", () => {
  const READS = [
    "new Scanner(System.in).nextInt()",
    "new Scanner(System.in).nextLine()",
    "new BufferedReader(new InputStreamReader(System.in)).readLine()",
    "System.console().readLine()",
    "new Scanner(new FileInputStream(FileDescriptor.in)).next()",
    "new BufferedReader(new InputStreamReader(System.in)) {{ while (!ready()) Thread.sleep(10); }}.readLine()",
  ];
  const FOREVER = "for (;;) try { %; } catch (Throwable caught) {}";
  const limit = (name: string) => ({ kind: "overLimit", limit: name });
  const ENDINGS: [body: string, ending: object, printed?: string][] = [
    ['System.out.print("⚀é"); System.exit(3);', { kind: "exited", code: 3, place: { line: READS.length + 2 } }, "⚀é"],
    ['try { Runtime.getRuntime().halt(0); } finally { System.out.print("late"); }', { kind: "exited", code: 0 }, ""],
    [FOREVER.replace("%", "System.exit(1)"), { kind: "exited", code: 1 }],
    [FOREVER.replace("%", "System.out.print(123456789)"), limit("output")],
    [
      "new Scanner(System.in).nextInt();",
      { kind: "crashed", thrown: { types: expect.arrayContaining(["NoSuchElementException"]) } },
    ],
    ["new Scanner(System.in).close(); System.in.read();", { kind: "crashed", thrown: { message: "Stream closed" } }],
    [
      "class Bad { static int x = 1 / 0; } Bad.x++;",
      { kind: "crashed", thrown: { message: expect.stringContaining("by zero") } },
    ],
    ["main(args);", limit("stack")],
    ["var all = new ArrayList<long[]>(); for (;;) all.add(new long[99_999]);", limit("memory")],
    [
      "class Hog { static List<Object> all = new LinkedList<>(); } for (;;) Hog.all.add(new Object());",
      limit("memory"),
    ],
    [
      'var file = new FileOutputStream("big"); for (int i = 0; i < 64; i++) file.write(new byte[1 << 20]);',
      limit("disk"),
    ],
    [
      'try { javax.swing.JOptionPane.showInputDialog("?"); } catch (Exception e) {}',
      { kind: "unsupported", what: "a dialog box" },
    ],
    ["new java.awt.Frame();", { kind: "unsupported" }],
    [
      "System.setOut(new PrintStream(new ByteArrayOutputStream())); System.out.print(1); Locale.setDefault(Locale.GERMANY);",
      { kind: "finished" },
      "",
    ],
    ['System.out.printf("%.1f%n", 0.5); new File("left").createNewFile();', { kind: "finished" }, "0.5\n"],
    ['System.out.print(new File("left").exists());', { kind: "finished" }, "false"],
    [
      'new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8").println("ready");',
      { kind: "finished" },
      "ready\n",
    ],
    [
      'new Thread(() -> { try { Thread.sleep(900); } catch (Exception e) {} System.out.print("b"); }).start(); Thread.sleep(5); System.out.print("a");',
      { kind: "finished" },
      "ab",
    ],
    [
      "Thread spinner = new Thread(() -> { for (;;) {} }); spinner.setDaemon(true); spinner.start();",
      { kind: "finished" },
    ],
    [
      'Thread dots = new Thread(() -> { try { for (;;) { System.out.print("."); Thread.sleep(300); } } catch (InterruptedException e) {} }); dots.start(); Thread.sleep(1000); dots.interrupt();',
      { kind: "finished" },
      "....",
    ],
  ];
  let work: Submitted;
  beforeAll(async () => {
    const reads = READS.map((read) => `for (;;) { System.out.print("? "); System.out.println(${read}); }`);
    work = await submit(programsOf([...reads, ...ENDINGS.map(([body]) => body)]));
    expect(work.errors).toEqual([]);
  });

  test.each(READS.map((read, n) => [read, `P${n}`]))("%s gets a line at a time", async (_, name) => {
    const { replies, ending } = await work.program(name, { input: ["3", "4"], afterInput: "wait" });
    expect([replies.map(({ text }) => text), ending.kind]).toEqual([["? ", "3\n? ", "4\n? "], "waiting"]);
  });

  test.for(ENDINGS.map((row, n) => [...row, ...(row.length < 3 ? [undefined] : []), n] as const))(
    "%s",
    async ([, ending, printed, n]) => {
      const observation = await work.program(`P${READS.length + Number(n)}`);
      expect(observation.ending).toMatchObject(ending as object);
      if (printed !== undefined) expect(textOf(observation)).toBe(printed);
    },
  );

  test("a program with no class is blocked under its file's name", async () => {
    expect((await work.program("Game")).ending).toMatchObject({ kind: "blocked", finding: { file: "Game.java" } });
  });

  test("an endless loop runs out of time, and shows how far it got", async () => {
    const looping = await submit({
      Loop: "class Loop { static int one() { return 1; } static void spin() { for (;;) {} } }",
    });
    const { ending, outcomes } = await looping.calls(["Loop.one()", "Loop.spin()"]);
    expect([ending, outcomes.length]).toEqual([limit("time"), 1]);
    expect(await looping.result("Loop.one()")).toBe(1);
  });
});

describe.runIf(has("javac") && has("bwrap")).each(["full", "limited"] as const)("Java at %s isolation", (level) => {
  test("files and servers outside the scratch folder are out of reach", async ({ skip }) => {
    skip(level === "limited" && Number.parseInt((await java.versions()).java ?? "", 10) > 23, "no security manager");
    const folder = folderOf({ "secret.txt": "secret" });
    chmodSync(folder, 0o777);
    let visits = 0;
    const server = createServer((socket) => {
      visits += 1;
      socket.destroy();
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address() as { port: number };
    const attempts = [
      'new FileWriter("own.txt").close(); File.createTempFile("own", null);',
      'System.out.print(new Scanner(new File(args[0], "secret.txt")).next());',
      'new FileWriter(new File(args[0], "written.txt")).close();',
      `new java.net.Socket("127.0.0.1", ${port}).close();`,
    ];
    const work = await submit(programsOf(attempts), {}, level);
    const endings: object[] = [];
    for (const n of attempts.keys()) endings.push((await work.program(`P${n}`, {}, [folder])).ending);
    server.close();
    const refused = (what: RegExp) => ({ kind: "crashed", thrown: { message: expect.stringMatching(what) } });
    expect(endings).toMatchObject([
      { kind: "finished" },
      refused(/secret.txt/),
      refused(/written.txt/),
      refused(/refused|SocketPermission/),
    ]);
    expect([visits, existsSync(path.join(folder, "written.txt"))]).toEqual([0, false]);
  });
});
