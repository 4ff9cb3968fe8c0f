import { describe, expect, test } from "vitest";
import { has } from "../support/tools.ts";
import { d6, submit } from "./java-support.ts";

/** Only a second pass of javac can rewrite this, and it then rewrites the whole build. */
const SECOND_PASS = { Pause: "class Pause { void pause() throws Exception { Thread.sleep(1); } }" };
const IMPORTS = "import java.util.*; import java.util.concurrent.*; import java.util.function.*;";

describe.runIf(has("javac"))("Java that is rewritten in its class files", () => {
  test("does what it does when its source is rewritten", async () => {
    const Die = `${IMPORTS} import static java.lang.Math.random;
      class Die<T> implements Cloneable {
        static Random shared = new Random(); final Object lock = new Object();
        Die() { this(new Object()); }
        Die(Object unused) {}
        static int from(Random[] sources) { return sources[0].nextInt(6) + 1; }
        static List<Integer> faces() {
          Supplier<Random> make = Random::new;
          var local = ThreadLocalRandom.current();
          Random[] either = { shared == null ? shared : local };
          return List.of(shared.nextInt(6) + 1, make.get().nextInt(1, 7), from(either), (int) (random() * 6) + 1);
        }
        static List<Object> hashes() throws Exception {
          class Local { @Override public int hashCode() { return super.hashCode(); } }
          Die<String> die = new Die<>();
          return List.of(die.hashCode(), die.clone().hashCode(), new Local().hashCode(), die.lock.getClass() == Object.class);
        }
        static long time() { return System.currentTimeMillis() + System.nanoTime(); }
        static void quit() { System.exit(3); }
      }`;
    const results: unknown[][] = [];
    for (const work of [await submit({ Die }), await submit({ Die, ...SECOND_PASS })]) {
      const own = [await work.result("Die.faces()", d6(2, 5, 1, 6))];
      for (const step of ["Die.quit()", "Die.hashes()", "Die.time()"]) own.push(await work.result(step));
      results.push(own);
    }
    expect(results[0]).toEqual(results[1]);
    const [faces, ending, hashes] = results[0] ?? [];
    expect(faces).toEqual([2, 5, 1, 6]);
    expect(ending).toMatchObject({ kind: "exited", code: 3 });
    expect(new Set(hashes as unknown[]).size).toBe(4);
    expect(hashes).toContain(true);
  });

  test.each([
    ["", 'return "java/util/Random";', "java/util/Random"],
    ["", "return new java.math.BigInteger(0, new Random()).intValue();", 0],
    ["extends java.math.BigInteger", "return probablePrime(2, new Random()).bitLength();", 2],
  ])("keeps the JDK's own names where it must: %s %s", async (parent, body, expected) => {
    const made = parent === "" ? "" : 'A() { super("1"); }';
    const work = await submit({ A: `${IMPORTS} class A ${parent} { ${made} static Object f() { ${body} } }` });
    expect(await work.result("A.f()")).toBe(expected);
  });
});
