import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isSameText } from "../harness/checks/shared/compare-text.ts";
import { judgeText } from "../harness/checks/shared/output.ts";
import { parseAction, StepError } from "../harness/checks/steps/parse.ts";
import { buildSubmission } from "../harness/grading/build.ts";
import { adjust, scoreCheck, total } from "../harness/grading/score.ts";
import { languageOf } from "../harness/languages/index.ts";
import { drawOf, faceOf, seedAfter, seededDraws, wholeNumberOf } from "../harness/model/dice.ts";
import { parseResponse } from "../harness/sandbox/response.ts";
import { LANGUAGES, labOf, submissionOf, toolchainsAt } from "./support/grading.ts";

fc.configureGlobal({ seed: 134, numRuns: 200 });
const holds = (...args) => fc.assert(fc.property(...args));

describe("scoring", () => {
  const statuses = ["passed", "failed", "blocked", "review", "error"];
  const rare = fc.nat(5).map((n) => n === 0);
  const result = fc
    .record({
      points: fc.nat(2000).map((n) => n / 100),
      extraCredit: rare,
      gate: rare,
      status: fc.constantFrom(...statuses),
    })
    .map(({ status, ...check }) =>
      scoreCheck({ id: "c", name: "C", tests: [{ kind: "calls" }], ...check }, { status, message: "" }),
    );
  const results = fc.array(result, { maxLength: 8 });
  const sum = (items) => items.reduce((all, { points }) => all + (points ?? 0), 0);

  test("the score is the points plus the adjustments, or nothing after an error", () =>
    holds(results, fc.integer({ min: -500, max: 500 }), (checks, cents) => {
      const grade = adjust({ checks, ...total(checks) }, { reason: "Late", points: cents / 100 });
      if (checks.some(({ status }) => status === "error")) expect(grade).toMatchObject({ state: "error", score: null });
      else expect(grade.score).toBeCloseTo(sum(checks) + sum(grade.adjustments), 6);
    }));

  test("passing one more check never lowers a score", () =>
    holds(results, result, (checks, last) => {
      const better = total([...checks, { ...last, status: "passed", points: last.maxPoints }]);
      expect(better.score ?? 0).toBeGreaterThanOrEqual(total([...checks, last]).score ?? 0);
    }));

  test("only a gate that was really lost takes points away, and it takes them all", () =>
    holds(results, (checks) => {
      const { score, earned } = total(checks);
      const gated = checks.some(({ gate, status }) => gate && ["failed", "blocked"].includes(status));
      if (score !== null) expect(score).toBe(gated ? 0 : earned);
    }));
});

describe("comparing output", () => {
  const word = fc.stringMatching(/^([a-z]{1,5}|[1-9]\d{0,2})$/);
  const words = fc.array(word, { minLength: 1 });
  const comparison = fc.record({
    exact: fc.boolean(),
    ignore: fc.subarray(["case", "whitespace"]),
    within: fc.constantFrom(undefined, 0.4),
  });

  test("any text is the same as itself, and an exact comparison tells any two apart", () =>
    holds(fc.string({ unit: "binary" }), fc.string(), comparison, (text, more, how) => {
      expect(isSameText(text, text, how)).toBe(true);
      expect(judgeText(text, text + more, "It", { exact: true }) === undefined).toBe(more === "");
    }));

  test("line ends, trailing spaces and outer blank lines don't count", () =>
    holds(words, (lines) => isSameText(lines.join("\n"), `\n${lines.join(" \t\r\n")}\n\n`, {})));

  test("no leniency hides a word that is changed, added or joined to the next", () =>
    holds(words, word, word, comparison, (start, one, other, how) => {
      const text = (...end) => [...start, ...end].join(" ");
      expect(isSameText(text(one), text(other), how)).toBe(one === other);
      expect(isSameText(text(), text(one), how)).toBe(false);
      expect(isSameText(text(one, one), text(one + one), how)).toBe(false);
    }));
});

describe("the step parser", () => {
  const name = fc.constantFrom("die", "Account", "values", "x1");
  const { expression } = fc.letrec((tie) => {
    const args = fc.array(tie("expression"), { maxLength: 2 });
    const named = name.map((text) => ({ kind: "name", name: text }));
    const member = fc.record(
      { kind: fc.constant("member"), target: fc.oneof({ maxDepth: 2 }, named, tie("call")), name },
      { noNullPrototype: true },
    );
    return {
      call: fc.tuple(member, args).map(([callee, list]) => ({ kind: "call", callee, args: list })),
      expression: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          named,
          fc.constant({ kind: "null" }),
          fc.boolean().map((value) => ({ kind: "boolean", value })),
          fc.string({ unit: "grapheme" }).map((value) => ({ kind: "text", value })),
          fc.bigInt().map((value) => ({ kind: "number", text: String(value) })),
        ),
        args.map((items) => ({ kind: "array", items })),
        fc.tuple(name, args).map(([type, list]) => ({ kind: "new", type, args: list })),
        tie("call"),
      ),
    };
  });

  test("reads back what feedback shows", () => {
    const { show } = languageOf("typescript").open({ isolation: { level: "limited", guards: {} }, jobs: 1 });
    holds(expression, (value) => {
      const action = { kind: "declare", name: "it", value };
      expect(parseAction(show(action))).toEqual(action);
    });
  });

  test("answers any text with a step or with a reason", () =>
    holds(fc.array(fc.constantFrom(...'a.()[],=1"`;+ ', "new ", "const ", "=>", "if")), (pieces) => {
      try {
        expect(parseAction(pieces.join("")).value).toHaveProperty("kind");
      } catch (error) {
        expect(error).toBeInstanceOf(StepError);
      }
    }));
});

describe("dice", () => {
  test("a whole number gives the scripted face, scaled or as a remainder", () =>
    holds(fc.integer({ min: 2, max: 100 }), fc.nat(), fc.constantFrom(0.01, 0.5, 0.99), (sides, seed, within) => {
      const face = (seed % sides) + 1;
      const whole = wholeNumberOf({ point: (face - 1 + within) / sides, sides }, 2 ** 31);
      expect([(whole % sides) + 1, faceOf({ point: whole / 2 ** 31, sides }), faceOf(drawOf(face, sides))]).toEqual([
        face,
        face,
        face,
      ]);
    }));

  test("a stream can be taken up part of the way along", () =>
    holds(fc.integer(), fc.nat(50), (seed, skipped) => {
      expect(seededDraws(seedAfter(seed, skipped), 0)()).toEqual(
        Array.from({ length: skipped + 1 }, seededDraws(seed, 0)).at(-1),
      );
    }));
});

describe("the driver protocol", () => {
  const run = { task: { kind: "calls", actions: [{}] }, input: [] };
  const observation = {
    replies: [{ text: "", drawn: 0 }],
    outcomes: [{ kind: "returned", printed: "", value: { kind: "null" } }],
    errorOutput: "",
    draws: [],
    ending: { kind: "finished" },
  };

  test("takes an answer, but none with a part replaced by junk", () => {
    expect(parseResponse(JSON.stringify({ final: true, observation }), run)).toBeDefined();
    holds(fc.constantFrom("replies", "outcomes", "ending"), fc.jsonValue(), (key, junk) => {
      expect(
        parseResponse(JSON.stringify({ final: true, observation: { ...observation, [key]: junk } }), run),
      ).toBeUndefined();
    });
  });

  const ECHO = {
    typescript: "export class Echo { static of(text: string) { process.stdout.write(text); return text; } }",
    java: "public class Echo { public static String of(String text) { System.out.print(text); return text; } }",
  };
  for (const { language, extension, skip } of LANGUAGES) {
    test.skipIf(skip)(`carries any text to a ${language} driver and back`, async () => {
      const files = { [`Echo${extension}`]: ECHO[language] };
      const [variant] = labOf(
        "submit: [Echo]\nchecks: [{ id: c, name: C, points: 1, compiles: true }]",
        files,
      ).variants;
      const work = await buildSubmission(await toolchainsAt(), { variant, ...submissionOf(files) });
      const roundTrip = async (value) => {
        const actions = [parseAction(`Echo.of(${JSON.stringify(value)})`)];
        const [{ outcomes }] = await work.run([
          { task: { kind: "calls", actions }, input: [], afterInput: "close", launch: 1 },
        ]);
        expect(outcomes).toEqual([{ kind: "returned", printed: value, value: { kind: "text", value } }]);
      };
      await fc
        .assert(
          fc.asyncProperty(fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: "binary-ascii" })), roundTrip),
        )
        .finally(work.close);
    });
  }
});
