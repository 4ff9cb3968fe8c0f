import fc from "fast-check";
import { expect, test } from "vitest";
import { parseAction } from "../../harness/spec/parse-action.ts";
import { readPlainStep } from "../../harness/spec/plain-step.ts";

// As text, since frozen answers are found by a hash of it.
const sameAsTypeScript = (code: string) =>
  expect(JSON.stringify(readPlainStep(code)), code).toBe(JSON.stringify(parseAction(code)));

test.each([
  "const die = new SpecialDie([5, -8, 2.50] as List<Integer>);",
  "let n = game.dice[0].roll(null, true)",
  'names[i] = "a \\"b\\"\\n".length\n',
  "toss(1 as long, constructor, [])",
  "Account.default.new = newer",
])("%s needs no compiler", sameAsTypeScript);

test("whatever is read without the compiler is read as the compiler would", () => {
  const name = fc.constantFrom(
    ..."a Die $x undefined null true new let as type await this constructor 1 -1 0.5 01 1. 1e3 1_0".split(" "),
  );
  const { code } = fc.letrec((tie) => {
    const list = fc.array(tie("code"), { maxLength: 2 }).map((items) => items.join(", "));
    const join = (...parts) =>
      fc
        .tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part)))
        .map((all) => all.join(""));
    return {
      code: fc.oneof(
        { maxDepth: 3, depthSize: "max" },
        { arbitrary: fc.constantFrom("a", "Die", "2"), weight: 4 },
        name,
        fc.constantFrom('"x"', '"\\n"', '"\\q"', "'x'"),
        join(tie("code"), ".", fc.oneof(name, fc.constant("b"))),
        join(tie("code"), "(", list, ")"),
        join(tie("code"), "[", list, "]"),
        join("[", list, "]"),
        join("new ", fc.oneof(name, fc.constant("Die")), "(", list, ")"),
        join(tie("code"), " as ", fc.constantFrom("long", "int[]", "List<Die>", "Die.X", "const", "integer")),
        join(fc.constantFrom("", "const ", "let "), tie("code"), " = ", tie("code")),
      ),
    };
  });
  const slip = fc.constantFrom("", "", "", " ", "\n", ";", ",", "=", "?", "!", "-", ".", "as ", "//");
  const steps = fc.tuple(code, slip, fc.nat(30)).map(([text, extra, at]) => text.slice(0, at) + extra + text.slice(at));
  const plain = fc.sample(steps, { seed: 134, numRuns: 20_000 }).filter((step) => readPlainStep(step) !== undefined);
  expect(new Set(plain).size).toBeGreaterThan(500);
  for (const step of plain) sameAsTypeScript(step);
});
