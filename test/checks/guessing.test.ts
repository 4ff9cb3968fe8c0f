import { beforeAll, describe, expect, test } from "vitest";
import { gradeOf, LANGUAGES, labOf } from "../support/grading.ts";

/** The parts of a game, in code that both languages share. `below(n)` draws from 0 to n - 1. */
const USUAL = {
  start: "",
  secret: "below(100) + 1",
  prompt: '"Guess " + used + ": "',
  limit: "7",
  isRight: "guess == secret",
  right: 'say("Correct! You took " + used + " guesses."); break;',
  low: '"Too low"',
  high: '"Too high"',
  afterMiss: "",
  again: 'ask("Play again? (y/n) ")',
  nextSecret: undefined as string | undefined,
};

function gameOf(name: string, language: string, parts: Partial<typeof USUAL>): string {
  const { start, secret, prompt, limit, isRight, right, low, high, afterMiss, again, nextSecret } = {
    ...USUAL,
    ...parts,
  };
  const body = `${start}
    var secret = ${secret};
    while (true) {
      for (var used = 1; used <= ${limit}; used++) {
        var guess = whole(ask(${prompt}));
        if (${isRight}) { ${right} }
        else say(guess < secret ? ${low} : ${high});
        ${afterMiss}
      }
      if (!isYes(${again})) break;
      secret = ${nextSecret ?? secret};
    }`;
  if (language === "java")
    return `public class ${name} {
      static java.util.Scanner in = new java.util.Scanner(System.in);
      static int below(int n) { return new java.util.Random().nextInt(n); }
      static void say(String text) { System.out.println(text); }
      static String ask(String text) { System.out.print(text); return in.nextLine(); }
      static int whole(String text) { return Integer.parseInt(text); }
      static boolean isYes(String text) { return text.equals("y"); }
      public static void main(String[] args) { ${body} }
    }`;
  return `import promptSync from "prompt-sync";
    const ask = promptSync(), say = console.log, whole = Number;
    const below = (n: number) => Math.floor(Math.random() * n);
    const isYes = (text: string) => text === "y";
    ${body}`;
}

const SECRET = { secret: "random" };
const GAME = { secret: 42, guesses: [50, 41, 43, 42], counts: true };
const LOST = { secret: 42, guesses: [1, 2, 3, 4, 5, 6, 7] };
const LAST = { secret: 42, guesses: [1, 2, 3, 4, 5, 6, 42] };
const AGAIN = { ...GAME, replays: true };

const RIGHT: Record<string, Partial<typeof USUAL>> = {
  usual: {},
  "a name first": {
    start: 'say("Hi " + ask("Name? ")); ask("Press Enter to start");',
    low: '"Higher!"',
    high: '"Go lower"',
  },
  "a secret counted down": { secret: "100 - below(100)" },
  "an unused draw, and random taunts": { start: "below(100);", afterMiss: 'say(below(2) == 0 ? "Ha" : "Hm");' },
  "only ranges": { low: '"Between " + (guess + 1) + " and 100"', high: '"Between 1 and " + (guess - 1)' },
  "a menu first": { start: 'while (whole(ask("1) Play 2) Rules. Choice: ")) != 1) say("Rules");' },
};

/** The program, the check, its status and part of its message. */
const OTHERS: [Partial<typeof USUAL>, object, string, string][] = [
  [{ secret: "below(100)" }, SECRET, "failed", "it can be below 1"],
  [{ secret: "below(100)" }, GAME, "passed", ""],
  [{ secret: "below(100)" }, { secret: 100, guesses: [100] }, "failed", "100 is never right"],
  [{ secret: "below(101) + 1" }, SECRET, "failed", "it can be above 100"],
  [{ secret: "below(99) + 1" }, SECRET, "failed", "100 is never right"],
  [{ secret: "42" }, SECRET, "failed", "No random number is drawn"],
  [{ low: '"Too high"', high: '"Too low"' }, GAME, "failed", "should say that it is too high"],
  [{ low: '"Too high"', high: '"Too low"' }, SECRET, "passed", ""],
  [{ low: '"Lower!"', high: '"Higher!"' }, GAME, "failed", "says the opposite"],
  [{ low: '"Zu klein"', high: '"Zu gross"' }, GAME, "review", "can't read"],
  [{ low: '"Wrong"', high: '"Wrong"' }, GAME, "failed", "the same reply"],
  [{ low: '""' }, GAME, "failed", "gives no hint"],
  [{ isRight: "guess == secret || guess == secret + 1" }, GAME, "failed", "takes it for right"],
  [{ isRight: "guess == 0" }, GAME, "failed", "never right"],
  [{ right: 'say("Correct in " + used);' }, GAME, "failed", "goes on after the right guess"],
  [{ right: 'say("Too high"); say("Correct in " + used); break;' }, GAME, "failed", "also gives the hint"],
  [{ right: 'say("Correct in " + (used - 1)); break;' }, GAME, "failed", "it took 4 guesses"],
  [{ afterMiss: "secret = below(100) + 1;" }, GAME, "failed", "With the secret 42"],
  [{ afterMiss: 'ask("Go on? (y/n) ");' }, GAME, "review", "a question of its own"],
  [{ limit: "8" }, LOST, "failed", "asks for another"],
  [{ limit: "6" }, LAST, "failed", "ends after 6 wrong guesses"],
  [{ again: '"n"' }, AGAIN, "failed", "should offer another"],
  [{ again: '"y"' }, AGAIN, "failed", "starts another without asking"],
  [{ limit: "0" }, GAME, "failed", "without asking for a guess"],
  [{ right: "break;" }, GAME, "failed", "only offers another game"],
  [{ nextSecret: "secret" }, AGAIN, "failed", "the same secret"],
];

const TABLE = [
  ...Object.entries(RIGHT).flatMap(([title, parts]) =>
    [SECRET, LOST, LAST, AGAIN].map((check) => ({ title, parts, check, status: "passed", says: "" })),
  ),
  ...OTHERS.map(([parts, check, status, says]) => ({ title: JSON.stringify(parts), parts, check, status, says })),
].map((row, index) => ({ ...row, index }));
const PROGRAMS = [...new Set(TABLE.map(({ parts }) => parts))];

for (const { language, extension, skip } of LANGUAGES) {
  describe.skipIf(skip)(language, () => {
    let grade: Awaited<ReturnType<typeof gradeOf>>;
    beforeAll(async () => {
      const files = Object.fromEntries(
        PROGRAMS.map((parts, at) => [`G${at}${extension}`, gameOf(`G${at}`, language, parts)]),
      );
      const checks = TABLE.map(({ parts, check, index }) => ({
        ...{ id: `c${index}`, name: "A game", points: 1, run: `G${PROGRAMS.indexOf(parts)}` },
        ...{ guessing: { from: 1, to: 100, tries: 7 }, ...check },
      }));
      const submit = PROGRAMS.map((_, at) => `G${at}`);
      grade = await gradeOf(labOf(`submit: [${submit}]\nchecks: ${JSON.stringify(checks)}`, files), files);
    });

    test.each(TABLE)("$index $title: $status", ({ index, status, says }) => {
      expect([grade.checks[index].status, grade.checks[index].message]).toEqual([
        status,
        expect.stringContaining(says),
      ]);
    });
  });
}

test.each([
  ["secret: 101, guesses: [1]", "a number from 1 to 100"],
  ["secret: 5, guesses: [5, 6]", "the game is over before this guess"],
  ["secret: 5, guesses: [0]", "0 is not from 1 to 100"],
  ["secret: 5, guesses: [1, 2, 3]", "at most 2 guesses"],
  ["secret: 5, guesses: [1], counts: true", "end with the secret"],
  ["secret: random, guesses: [1]", "needs a number as the secret"],
  ["secret: 5", "guesses"],
])("a check with %s is refused", (keys, says) => {
  const check = `{ id: a, name: A, points: 1, run: G, guessing: { from: 1, to: 100, tries: 2 }, ${keys} }`;
  expect(() => labOf(`submit: [G]\nchecks: [${check}]`, { "G.ts": "" })).toThrow(says);
});
