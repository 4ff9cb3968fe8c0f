/*
 * Small games other than Dice Roller, in the syntax that TypeScript and Java share. Each row has a program's body,
 * the status that it must get, and part of the message. The labels are model-labelled.
 */

type Row = [body: string, status: "passed" | "failed" | "review", says?: string];

const FLIPS = (each: string, rest = "") =>
  `var n = ask("How many flips? "); var heads = 0; for (var i = 0; i < n; i++) { ${each} } ${rest}`;
const COIN = 'var up = random() < 0.5; if (up) heads++; say(up ? "Heads" : "Tails");';
const THROWS = (each: string, test = 'same(line("Throw again (y/n)? "), "y")') => `do { ${each} } while (${test});`;
const PAIR = 'say(die() + " and " + die());';
const MOVES = (draw: string, show: string) =>
  `var wins = 0; while (true) { var c = ${draw}; var move = line("rock, paper, scissors or quit? "); if (same(move, "quit")) break;
  var p = same(move, "rock") ? 0 : same(move, "paper") ? 1 : 2; ${show}
  if ((p + 2) % 3 == c) wins++; say(p == c ? "A tie." : (p + 2) % 3 == c ? "You win!" : "You lose."); say("Wins: " + wins); }`;
const MOVE = 'say("I chose " + pick("rock paper scissors", c));';
const CARDS = (rank: string) =>
  `line("Your name? "); for (var i = 0; i < 2; i++) { var r = ${rank};
  say((r == 1 ? "Ace" : r == 11 ? "Jack" : r == 12 ? "Queen" : r == 13 ? "King" : "" + r) + " of " + pick("clubs hearts spades diamonds", below(4))); }`;
const MENU = (choices: string) =>
  `while (true) { var c = ask("1) One die 2) Two dice 3) Quit the game\\n> "); ${choices} }`;
const WORDS = "one two three four five six";

export const GAMES: Record<string, { random: object; dialogue: object[]; programs: Record<string, Row> }> = {
  coins: {
    random: { from: 0, to: 1 },
    dialogue: [{ type: 3, shows: 3, fair: true, varies: true }],
    programs: {
      "words with a tally": [FLIPS(COIN, 'say(heads + " heads, " + (n - heads) + " tails");'), "passed"],
      "letters run together": [FLIPS('put(below(10) % 2 == 0 ? "H" : "T");'), "passed"],
      "a random farewell": [FLIPS(COIN, 'say(random() < 0.5 ? "Bye" : "So long");'), "passed"],
      "a name first": [`line("Who is playing? "); ${FLIPS(COIN)}`, "passed"],
      "one name inside the other": [FLIPS('say(random() < 0.5 ? "It is heads" : "It is not heads");'), "review"],
      "a side with no name": [FLIPS('say("It is " + (random() < 0.5 ? "heads" : "") + ".");'), "failed", "nothing"],
      "one too many": [FLIPS(COIN).replace("i < n", "i <= n"), "failed", "showed 4"],
      "a bent coin": [FLIPS('say(below(3) == 0 ? "Heads" : "Tails");'), "failed", "of the time"],
      "a side that prints nothing": [
        FLIPS('var c = below(2); if (c == 1) say("Heads"); if (c == 2) say("Tails");'),
        "failed",
        "nothing",
      ],
      "one flip for all": [`var up = random() < 0.5; ${FLIPS('say(up ? "Heads" : "Tails");')}`, "failed", "showed 1"],
    },
  },
  throws: {
    random: { from: 1, to: 6 },
    dialogue: [{ shows: 2 }, { type: "y", shows: 2, fair: true }, { type: "n", shows: 0, last: true }],
    programs: {
      plain: [THROWS(PAIR), "passed"],
      "Enter before each throw": [THROWS(`line("Press Enter to throw"); ${PAIR}`), "passed"],
      "words and the highest": [
        THROWS(
          `var a = below(6); var b = below(6); say(pick("${WORDS}", a) + ", " + pick("${WORDS}", b) + " (highest: " + ((a > b ? a : b) + 1) + ")");`,
        ),
        "passed",
      ],
      pips: [THROWS('say("[" + "o".repeat(die()) + "] [" + "o".repeat(die()) + "]");'), "passed"],
      "labels that touch the faces": [THROWS('say("Dice 1" + die()); say("Dice 2" + die());'), "passed"],
      "a bet of its own": [
        THROWS(`while (!(ask("What is your bet? ") >= 5)) say("Bet at least 5."); ${PAIR}`),
        "review",
      ],
      "yes in full": [THROWS(PAIR, 'same(line("Throw again? "), "yes")'), "review"],
      "pips from none to five": [
        THROWS('say("[" + "o".repeat(below(6)) + "] [" + "o".repeat(below(6)) + "]");'),
        "failed",
        "no pips",
      ],
      "five words": [
        THROWS(`say(pick("${WORDS}", below(5)) + " " + pick("${WORDS}", below(5)));`),
        "failed",
        "never be 6",
      ],
      "the same throw again": [`var s = die() + " " + die(); ${THROWS("say(s);")}`, "failed", "showed none"],
      "y and n the wrong way round": [THROWS(PAIR, 'same(line("Throw again (y/n)? "), "n")'), "failed", "showed none"],
      "no way to stop": [THROWS(PAIR, '!same(line("Throw again (y/n)? "), "?")'), "failed", "showed 2"],
    },
  },
  moves: {
    random: { from: 1, to: 3 },
    dialogue: [
      { type: "rock", shows: 1, fair: true },
      { type: "scissors", shows: 1 },
      { type: "quit", shows: 0, last: true },
    ],
    programs: {
      "a move chosen before the question": [MOVES("below(3)", MOVE), "passed"],
      "never scissors": [MOVES("below(2)", MOVE), "failed", "3 different outcomes"],
      "one move for the whole game": [`var first = below(3); ${MOVES("first", MOVE)}`, "failed", "showed none"],
      "refusing scissors": [
        MOVES("below(3)", `if (p == 2) { say("Try again."); continue; } ${MOVE}`),
        "failed",
        '"scissors"',
      ],
    },
  },
  cards: {
    random: { from: 1, to: 13 },
    dialogue: [{ type: "Kim", shows: 2, fair: true }],
    programs: {
      "ranks and suits": [CARDS("below(13) + 1"), "passed"],
      "one draw for both": [
        'line("Your name? "); for (var i = 0; i < 2; i++) { var c = below(52); say(pick("A 2 3 4 5 6 7 8 9 10 J Q K", c % 13) + " of " + pick("clubs hearts spades diamonds", floor(c / 13))); }',
        "passed",
      ],
      "no + 1": [CARDS("below(13)"), "failed", "can show 0"],
      "no king": [CARDS("below(12) + 1"), "failed", "has 12"],
    },
  },
  menu: {
    random: { from: 1, to: 6 },
    dialogue: [
      { type: 1, shows: 1 },
      { type: 2, shows: 2, fair: true },
      { type: 3, shows: 0, last: true },
    ],
    programs: {
      plain: [MENU(`if (c == 1) say("" + die()); else if (c == 2) ${PAIR} else break;`), "passed"],
      "Enter after each roll": [
        MENU(`if (c == 1) say("" + die()); else if (c == 2) ${PAIR} else break; line("Press Enter to go on");`),
        "passed",
      ],
      "a missing break": [MENU(`if (c == 1) say("" + die()); if (c <= 2) ${PAIR} else break;`), "failed", "showed 3"],
      "no way out": [MENU(`if (c == 1) say("" + die()); else if (c == 2) ${PAIR}`), "failed", "last question"],
    },
  },
  "a menu, then a count": {
    random: { from: 1, to: 6 },
    dialogue: [{ type: 1 }, { type: 3, shows: 3 }],
    programs: {
      plain: [`if (ask("1) Roll 2) Quit ") == 1) { ${FLIPS('say("" + die());')} }`, "passed"],
      "one too few": [
        `if (ask("1) Roll 2) Quit ") == 1) { ${FLIPS('if (i > 0) say("" + die());')} }`,
        "failed",
        "showed 2",
      ],
    },
  },
  rounds: {
    random: { from: 1, to: 6 },
    dialogue: [{ type: "Kim" }, { type: 2, shows: 2, replays: true }],
    programs: {
      "the name asked once": [`line("Your name? "); ${THROWS(FLIPS('say("" + die());'))}`, "passed"],
      "an answer that is never matched": [
        `line("Your name? "); ${THROWS(FLIPS('say("" + die());'), 'same(line("Again (y/n)? "), "?")')}`,
        "failed",
        "every answer",
      ],
    },
  },
};

/** The text of a program with this name and body. */
export function programOf(language: string, name: string, body: string): string {
  if (language === "java") {
    return `public class ${name} { static java.util.Scanner in = new java.util.Scanner(System.in);
      static void put(String s) { System.out.print(s); } static void say(String s) { put(s + "\\n"); }
      static String line(String prompt) { put(prompt); return in.nextLine(); } static int ask(String prompt) { return Integer.parseInt(line(prompt)); }
      static double random() { return Math.random(); } static int below(int n) { return new java.util.Random().nextInt(n); }
      static int die() { return below(6) + 1; } static int floor(double x) { return (int) x; }
      static boolean same(String a, String b) { return a.equals(b); } static String pick(String words, int i) { return words.split(" ")[i]; }
      public static void main(String[] args) { ${body} } }`;
  }
  return `import prompt from "prompt-sync";
    const line = prompt(), floor = Math.floor, say = console.log, put = (s) => process.stdout.write(s);
    const ask = (text) => Number(line(text)), same = (a, b) => a === b, pick = (words, i) => words.split(" ")[i];
    const random = () => Math.random(), below = (n) => floor(random() * n), die = () => below(6) + 1;
    ${body}`;
}
