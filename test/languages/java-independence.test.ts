import { describe, expect, test } from "vitest";
import type { Run } from "../../harness/model/run.ts";
import type { Support } from "../../harness/model/support.ts";
import { Session } from "../../harness/sandbox/session.ts";
import { labOf, toolchainsAt } from "../support/grading.ts";
import { has, hasJars } from "../support/tools.ts";
import { d6, java, sourcesOf, textOf } from "./java-support.ts";

const LIMITS = { seconds: 10, memoryMb: 64, outputKb: 64 };
const HEX = "new org.assertj.core.presentation.HexadecimalRepresentation()";

/** Makes the runs in a new process each and then in one driver, and gives what both observed. */
async function expectFresh(source: string, runs: (Pick<Run, "task"> & Partial<Run>)[], support?: Support) {
  const { program, errors, helperErrors } = await java.build(sourcesOf({ Main: source }), [], support);
  expect([errors, helperErrors]).toEqual([[], []]);
  const observe = async (shortcuts: boolean) => {
    const session = new Session({
      launch: () => java.driver(LIMITS, support?.libraries, support !== undefined),
      isolation: (await toolchainsAt()).isolation,
      program: async () => program,
      limits: LIMITS,
      shortcuts,
    });
    const whole = runs.map((run): Run => ({ input: ["a", "b"], afterInput: "close", launch: 1, ...run }));
    return session.run(whole).finally(() => session.close());
  };
  const fresh = await observe(false);
  expect(fresh.map(({ ending }) => ending.kind)).toEqual(runs.map(() => "finished"));
  expect(await observe(true)).toEqual(fresh);
  return fresh;
}

// Each program prints some state and then changes it. One way that ends reuse would hide the others in its program.
describe.runIf(has("javac"))("a Java run in a used process is as in a new one", () => {
  test.each([
    [
      "static fields and arrays that are put back",
      "static int n = 5; static String s; static final int[][] A = { { 1 }, new int[2] }; interface I { int[] B = { 1 }; }",
      'say(n++, s, A[0][0]++, A[1][1]++, I.B[0]++); s = "x"; A[0] = null;',
    ],
    ["a static generator", "static Random r = new Random(42);", "say(r.nextInt(6), r.nextInt(6));"],
    ["a static collection", "static final List<Integer> L = new ArrayList<>();", "say(L); L.add(1);"],
    ["an enum's field", "enum E { A; int n; }", "say(E.A.n++);"],
    ["an initialiser that prints", 'static class L { static { say("late"); } }', 'say("early"); new L();'],
    ["hash codes", "enum E { A }", "say(new Main(), E.A.hashCode(), new int[0], Main.class.hashCode());"],
    ["a thread's own value", "static ThreadLocal<Integer> t;", "t = new ThreadLocal<>(); say(t.get()); t.set(1);"],
    [
      "the locale for formats",
      "",
      'say(String.format("%.1f", 0.5)); Locale.setDefault(Locale.Category.FORMAT, Locale.FRANCE);',
    ],
    [
      "the standard streams",
      "",
      "say(new Scanner(System.in).nextLine()); System.in.close(); System.out.close(); System.setOut(System.err);",
    ],
    ["the clock", "", "say(System.nanoTime(), java.time.Instant.now()); java.util.concurrent.TimeUnit.DAYS.sleep(1);"],
  ])("after %s", async (_, members, body) => {
    const source = `import java.util.*; class Main { ${members}
      static void say(Object... all) { System.out.println(Arrays.toString(all)); }
      public static void main(String[] args) throws Throwable { ${body} } }`;
    const task: Run["task"] = { kind: "program", name: "Main", args: [] };
    const fresh = await expectFresh(source, [{ task }, { task, ...d6(2, 5) }, { task }]);
    expect(fresh.map(textOf)).not.toContain("");
  });

  test.runIf(process.platform === "linux")("after a child process was left running", async () => {
    const source = `class Main { public static void main(String[] args) throws Throwable {
      System.out.print(ProcessHandle.current().children().count()); new ProcessBuilder("sleep", "5").start(); } }`;
    const task: Run["task"] = { kind: "program", name: "Main", args: [] };
    if ((await toolchainsAt()).isolation.level === "full") await expectFresh(source, [{ task }, { task }]);
  });
});

describe.runIf(hasJars("junit-platform-launcher"))("a JUnit case in a used process is as in a new one", () => {
  async function expectFreshCases(members: string, ids: string[], libraries?: Support["libraries"]) {
    const text = `import org.junit.jupiter.api.*; class MainTest { ${members} }`;
    const suite = "helper:MainTest.java";
    const helpers = [{ name: suite, path: "MainTest.java", text }];
    const runs = ids.map((id) => ({ task: { kind: "tests" as const, suite, ids: [`MainTest${id}`] } }));
    const support = { libraries, helpers, suites: [suite], labFiles: ["Main"], labNames: [] };
    const fresh = await expectFresh("class Main { static int n; }", runs, support);
    return fresh.map(({ tests }) => tests?.[0]?.failure?.message);
  }

  test("after it has changed static fields and JUnit's store", async () => {
    const members = `static int n;
      @org.junit.jupiter.api.extension.RegisterExtension
      static org.junit.jupiter.api.extension.BeforeEachCallback keeps = context -> {
        var store = context.getRoot().getStore(org.junit.jupiter.api.extension.ExtensionContext.Namespace.GLOBAL);
        n += store.getOrComputeIfAbsent("n", key -> new int[1], int[].class)[0]++;
      };
      @BeforeAll static void once() { n += 10; }
      @Test void shows() { Assertions.fail(n++ + " " + Main.n++ + " " + new Main().hashCode()); }`;
    const [first] = await expectFreshCases(members, ["#shows", "#shows"]);
    expect(first).toMatch(/^10 0 /);
  });

  test.runIf(hasJars("assertj-core")).each([
    ["directly", `org.assertj.core.api.Assertions.useRepresentation(${HEX})`],
    ["by inheritance", `new org.assertj.core.api.WithAssertions() {}.useRepresentation(${HEX})`],
    [
      "through its own Configuration",
      `new org.assertj.core.configuration.Configuration() {
        public org.assertj.core.presentation.Representation representation() { return ${HEX}; } }.apply()`,
    ],
  ])("after it has changed AssertJ's settings %s", async (_, change) => {
    const spec = "submit: [Main]\nlibraries: [/usr/share/java/assertj-core.jar]\n";
    const lab = labOf(`${spec}checks: [{ id: c, name: C, points: 1, compiles: true }]`, {
      "Main.java": "class Main {}",
    });
    const members = `@Test void sets() { ${change}; }
      @Test void shows() { org.assertj.core.api.Assertions.assertThat(255).isZero(); }`;
    const [, shown] = await expectFreshCases(members, ["#sets", "#shows"], lab.variants[0].libraries);
    expect(shown).toContain("255");
  });
});
