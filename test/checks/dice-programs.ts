/*
 * Dice Roller programs, written once in the syntax that TypeScript and Java share. Each replaces some parts of a
 * plain right program. The labels are model-labelled.
 */

const TURN = `roll(5);
  for (var q = 0; q < 2; q++) { var n = ask("How many dice to roll again (0-5)? "); if (n == 0) break; roll(n); }`;
const EACH = (print: string) => `var s = ""; for (var i = 0; i < n; i++) { var d = die(); ${print} } say(s);`;
const HAND = "for (var i = 0; i < n; i++) hand[i] = die();";
const SHOW_HAND = 'var s = ""; for (var i = 0; i < 5; i++) s += hand[i] + " "; say(s);';
const QUESTIONS = (body: string) => `roll(5); for (var q = 0; q < 2; q++) { ${body} }`;
const ASK = 'var n = ask("How many dice to roll again? ");';
const PLAIN = { die: "return floor(random() * 6) + 1;", roll: EACH('s += d + " ";'), turn: TURN, game: "turn();" };
const AGAIN = (test: string) => `do { turn(); } while (${test});`;

export const RIGHT = {
  plain: {},
  "dice run together": { roll: EACH("s += d;") },
  "dice joined by dashes": { roll: EACH('s += (i > 0 ? "-" : "") + d;') },
  "a die a line, with a total and the best": {
    roll: `var t = 0; var top = 0; ${EACH('t += d; if (d > top) top = d; say("Die " + (i + 1) + ": " + d);')} say("Total " + t + ", best " + top);`,
  },
  "the whole hand, sorted, with a score for five alike": {
    roll: `${HAND} sort(hand); ${SHOW_HAND} if (hand[0] == hand[4]) say("Five alike! 50 points");`,
  },
  "a recap at the end, and 0 asks again": {
    roll: HAND + SHOW_HAND,
    turn: `${QUESTIONS(`${ASK} if (n > 0) roll(n);`)} ${SHOW_HAND}`,
  },
  "dice rolled but never shown": { turn: `for (var i = 0; i < 5; i++) die(); ${TURN}` },
  "all five drawn, and only some shown": {
    roll: 'var s = ""; for (var i = 0; i < 5; i++) { var d = die(); if (i < n) s += d + " "; } say(s);',
  },
  "a random cheer": { roll: `${PLAIN.roll} say(random() < 0.5 ? "Nice!" : "Ouch.");` },
  "a lucky number": { turn: `say("Lucky number " + floor(random() * 100)); ${TURN}` },
  "a spinner": { roll: `for (var f = 0; f < 15; f++) put("\\r" + die() + " rolling"); put("\\r"); ${PLAIN.roll}` },
  "a timestamp": { turn: `say("Started at " + now()); ${TURN}` },
  "rejection sampling": { die: "var d = 0; while (d < 1 || d > 6) d = floor(random() * 8); return d;" },
  "a remainder": { die: "return floor(random() * 6000) % 6 + 1;" },
  "faces in reverse": { die: "return 6 - floor(random() * 6);" },
  "replacing dice from a random place": {
    roll: `var at = n == 5 ? 0 : floor(random() * 5); for (var i = 0; i < n; i++) hand[(at + i) % 5] = die(); ${SHOW_HAND}`,
  },
  "a check of the answer": {
    turn: QUESTIONS(`${ASK} while (n < 0 || n > 5) n = ask("Try again: "); if (n == 0) break; roll(n);`),
  },
  "Enter to exit": { game: 'turn(); line("Press Enter to exit.");' },
  "a yes or no before each question": {
    turn: QUESTIONS(`if (!same(line("Roll again? (y/n) "), "y")) break; ${ASK} if (n == 0) break; roll(n);`),
  },
  "a name first": { game: 'say("Hello " + line("Your name? ")); turn();' },
  "Enter before each roll": { roll: `line("Press Enter"); ${PLAIN.roll}` },
};

export const EXTRA = {
  "y or n": { game: AGAIN('same(line("Again? (y/n) "), "y")') },
  "anything but 0": { game: AGAIN('ask("1 to go on, 0 to stop: ") != 0') },
  "asking whether to quit": { game: AGAIN('!same(line("Quit? yes/no "), "yes")') },
  "words of its own": { game: AGAIN('same(line("Type more or enough: "), "more")') },
  "one prompt for both questions": {
    turn: QUESTIONS('say("How many?"); var n = ask("Please enter your choice: "); if (n == 0) break; roll(n);'),
    game: AGAIN('ask("1 plays again, 2 stops.\\nPlease enter your choice: ") == 1'),
  },
};

/** May well be right, so no core check may fail. */
export const ODD = {
  "dice as words": {
    roll: EACH(
      's += (d == 1 ? "one" : d == 2 ? "two" : d == 3 ? "three" : d == 4 ? "four" : d == 5 ? "five" : "six") + " ";',
    ),
  },
  "pips with a total": { roll: `var t = 0; ${EACH('t += d; s += "[" + "*".repeat(d) + "]";')} say("Total " + t);` },
  "a count of each face": {
    roll: `${HAND} for (var f = 1; f <= 6; f++) { var c = 0; for (var i = 0; i < 5; i++) if (hand[i] == f) c++; say(f + "s: " + c); }`,
  },
  "which dice, one at a time": {
    roll: HAND + SHOW_HAND,
    turn: QUESTIONS(`${ASK} if (n == 0) break; for (var k = 0; k < n; k++) hand[ask("Which? ") - 1] = die(); roll(0);`),
  },
  "each die as it is picked": {
    turn: QUESTIONS(`${ASK} if (n == 0) break; for (var k = 0; k < n; k++) { ask("Which? "); roll(1); }`),
  },
  "Enter for each die": { roll: 'for (var i = 0; i < n; i++) { line("Enter rolls a die"); say("" + die()); }' },
  "a numbered list that reads as decimals": { roll: EACH('say("" + (i + 1) + "." + d);') },
  "a word to go on": { turn: QUESTIONS(`if (!same(line("Type reroll or stand: "), "reroll")) break; ${ASK} roll(n);`) },
  "a word to start": { turn: `die(); die(); while (!same(line("Type go: "), "go")) say("Pardon?"); ${TURN}` },
  "a random greeting, then Enter": { turn: `line(random() < 0.5 ? "Hi, press Enter" : "Hello, press Enter"); ${TURN}` },
  "the computer's hand at the start": { turn: `put("Mine: "); roll(5); ${TURN}` },
  "the computer's hand at the end": { turn: `${TURN} put("Mine: "); roll(5);` },
  "two players": { game: 'say("Player 1"); turn(); say("Player 2"); turn();' },
  "new turns until -1": {
    turn: QUESTIONS(`${ASK} if (n < 0) quit(); if (n == 0) break; roll(n);`),
    game: "while (now() > 0) turn();",
  },
  "how many turns": { game: 'var turns = ask("How many turns? "); for (var t = 0; t < turns; t++) turn();' },
  "a menu after each hand": {
    turn: `var pick = 1; while (pick == 1) { roll(5); pick = ask("1) New hand 2) Go on "); } ${TURN.replace("roll(5);", "")}`,
  },
  "a menu": { game: 'while (ask("1) Play 2) Quit ") == 1) turn();' },
  "five dice from one draw": {
    roll: 'var all = floor(random() * 7776); var s = ""; for (var i = 0; i < n; i++) { s += (all % 6 + 1) + " "; all = floor(all / 6); } say(s);',
  },
  "a die from two draws": { die: "return floor(random() * 2) * 3 + floor(random() * 3) + 1;" },
  "its own generator": { die: "hand[0] = (hand[0] * 31 + floor(now() % 9973) + 7) % 9973; return hand[0] % 6 + 1;" },
};

/** With a check that must fail, and part of what it must say. */
export const WRONG = {
  "no + 1": [{ die: "return floor(random() * 6);" }, "fair-dice", "can show 0"],
  "no + 1, with a total": [
    { die: "return floor(random() * 6);", roll: `var t = 0; ${EACH('t += d; s += d + " ";')} say("Total " + t);` },
    "fair-dice",
    "can show 0",
  ],
  "dice that are always 1": [{ die: "return floor(random()) * 6 + 1;" }, "zero-first", "whatever they are"],
  "never a six": [{ die: "return floor(random() * 5) + 1;" }, "fair-dice", "never be 6"],
  "never a one": [{ die: "return floor(random() * 5) + 2;" }, "fair-dice", "never be 1"],
  "rounding that skews": [{ die: "return floor(random() * 5 + 1.5);" }, "fair-dice", "of the time"],
  "rounding that reaches 7": [{ die: "return floor(random() * 6 + 1.5);" }, "fair-dice", "can show 7"],
  "a remainder that skews": [{ die: "return floor(random() * 10) % 6 + 1;" }, "fair-dice", "of the time"],
  "0 turned into 1": [{ die: "var d = floor(random() * 7); return d == 0 ? 1 : d;" }, "fair-dice", "of the time"],
  "a slip in the fourth die": [
    { roll: 'var s = ""; for (var i = 0; i < n; i++) s += (floor(random() * (i == 3 ? 5 : 6)) + 1) + " "; say(s);' },
    "fair-dice",
    "never be 6",
  ],
  "a slip in one answer's dice": [
    { turn: QUESTIONS(`${ASK} if (n == 0) break; if (n == 1) say("" + floor(random() * 6)); else roll(n);`) },
    "second-roll-fair",
    "can show 0",
  ],
  "a crash on a six": [
    { die: "var d = floor(random() * 6) + 1; if (d == 6 && hand[0]++ > 0) crash(); return d;" },
    "fair-dice",
    "crashed",
  ],
  "the cast before the product": [
    { die: "return floor(random()) * 6 + 1;" },
    "five-dice",
    "the same whatever they are",
  ],
  "no random numbers": [{ die: "return hand[0]++ % 6 + 1;", clockless: true }, "five-dice", "draws none"],
  "one draw, five times": [{ roll: 'var d = die(); say((d + " ").repeat(n));' }, "five-dice", "showed 1"],
  "no two dice alike": [
    {
      roll: `for (var i = 0; i < n; i++) { hand[i] = die(); for (var j = 0; j < i; j++) if (hand[j] == hand[i]) { i--; break; } } var s = ""; for (var i = 0; i < n; i++) s += hand[i] + " "; say(s);`,
    },
    "games-differ",
    "ever equal",
  ],
  "six dice": [{ turn: TURN.replace("roll(5)", "roll(6)") }, "five-dice", "showed 6"],
  "four dice": [{ turn: TURN.replace("roll(5)", "roll(4)") }, "five-dice", "showed 4"],
  "only the total": [
    { roll: 'var t = 0; for (var i = 0; i < n; i++) t += die(); say("Total " + t);' },
    "fair-dice",
    "can show",
  ],
  "a first roll that isn't shown": [
    { turn: TURN.replace("roll(5);", "for (var i = 0; i < 5; i++) die();") },
    "five-dice",
    "showed none",
  ],
  "keeping the number typed": [{ turn: TURN.replace("roll(n)", "roll(5 - n)") }, "second-roll", "showed 4"],
  "one too many": [{ turn: TURN.replace("roll(n)", "roll(n + 1)") }, "second-roll", "showed 2"],
  "one too few": [{ turn: TURN.replace("roll(n)", "roll(n - 1)") }, "second-roll", "showed none"],
  "always five": [{ turn: TURN.replace("roll(n)", "roll(5)") }, "second-roll", "showed 5"],
  "always one": [{ turn: TURN.replace("roll(n)", "roll(1)") }, "second-roll", "showed 1"],
  "a slip for 4 alone": [{ turn: TURN.replace("roll(n)", "roll(n == 4 ? 3 : n)") }, "second-roll", 'After "4"'],
  "refusing 5": [{ turn: TURN.replace("n == 0", "n == 0 || n >= 5") }, "second-roll", 'After "5"'],
  "rerolls that aren't shown": [
    { turn: TURN.replace("roll(n)", "for (var i = 0; i < n; i++) die()") },
    "second-roll",
    "showed none",
  ],
  "the old dice again": [
    { roll: HAND + SHOW_HAND, turn: TURN.replace("roll(n)", "roll(0)") },
    "second-roll",
    "showed none",
  ],
  "a last roll that isn't shown": [
    {
      turn: `var n = 5; ${HAND} for (var q = 0; q < 2; q++) { ${SHOW_HAND} n = ask("How many? "); if (n == 0) break; ${HAND} }`,
    },
    "third-roll",
    "showed none",
  ],
  "the first answer used twice": [
    { turn: `roll(5); ${ASK} if (n > 0) { roll(n); if (ask("And now? ") > 0) roll(n); }` },
    "third-roll",
    "showed 1",
  ],
  "0 rolls one": [{ turn: QUESTIONS(`${ASK} roll(n == 0 ? 1 : n);`) }, "zero-first", "showed 1"],
  "0 rolls all": [{ turn: QUESTIONS(`${ASK} roll(n == 0 ? 5 : n);`) }, "zero-first", "showed 5"],
  "0 doesn't count as an answer": [
    { turn: `roll(5); var rolls = 1; while (rolls < 3) { ${ASK} if (n > 0) { roll(n); rolls++; } }` },
    "three-rolls",
    "last question",
  ],
  "dice that are never drawn": [{ die: "return 0;", clockless: true }, "five-dice", "draws none"],
  "no question but whether to play again": [
    { turn: "roll(5);", game: AGAIN('same(line("Again? "), "y")') },
    "second-roll",
    "new game",
  ],
  "no question": [{ turn: "roll(5);" }, "second-roll", "it ended"],
  "one question": [{ turn: TURN.replace("q < 2", "q < 1") }, "third-roll", "it ended"],
  "one question, then a new game": [
    { turn: TURN.replace("q < 2", "q < 1"), game: AGAIN('same(line("Again? "), "y")') },
    "third-roll",
    "new game",
  ],
  "a roll more after a 5": [
    { turn: TURN.replace("roll(n);", "roll(n); if (n == 5) q--;") },
    "three-rolls",
    "rolls once more",
  ],
  "a slip for one pair of answers": [
    { turn: TURN.replace("roll(n);", "roll(hand[0] == 3 && n == 4 ? 3 : n); hand[0] = n;") },
    "third-roll",
    '"3" and then "4"',
  ],
  "a hand that grows": [
    {
      turn: `var all = ""; ${TURN.replace(/roll\((.)\)/g, '{ for (var i = 0; i < $1; i++) all += die() + " "; say(all); }')}`,
    },
    "second-roll",
    "a hand of 6",
  ],
  "a hand that shrinks": [
    { roll: `${HAND} for (var i = 0; i < (n == 5 ? 5 : 4); i++) say("Die " + (i + 1) + ": " + hand[i]);` },
    "second-roll",
    "a hand of 4",
  ],
  "kept dice that turn to 0": [
    { roll: `for (var i = 0; i < 5; i++) hand[i] = i < n ? die() : 0; ${SHOW_HAND}` },
    "second-roll",
    "shows 0 in place",
  ],
  "a third roll that forgets the second": [
    {
      roll: 'var s = ""; for (var i = 0; i < 5; i++) { var d = i < n ? die() : hand[i]; if (hand[i] == 0) hand[i] = d; s += d + " "; } say(s);',
    },
    "third-roll",
    "come back",
  ],
  "asking again after a 5": [
    { turn: QUESTIONS(`${ASK} while (n >= 5) n = ask("Try again: "); if (n == 0) break; roll(n);`) },
    "three-rolls",
    'After "1" and then "5" the program should show new random numbers, but it draws none',
  ],
  "four rolls": [{ turn: TURN.replace("q < 2", "q < 3") }, "three-rolls", "rolls once more"],
  "a third question, ignored": [
    { turn: `roll(5); for (var q = 0; q < 3; q++) { ${ASK} if (n == 0 || q == 2) break; roll(n); }` },
    "three-rolls",
    "asks it again",
  ],
  "a crash at the second question": [
    { turn: QUESTIONS(`${ASK} if (q == 1) crash(); roll(n);`) },
    "third-roll",
    "crashed",
  ],
  "just one more turn": [{ game: 'turn(); if (same(line("Again? "), "y")) turn();' }, "more-turns", "second round"],
  "ten turns at most": [{ game: AGAIN('hand[0]++ < 9 && same(line("Again? "), "y")') }, "more-turns", "round 10"],
  "no questions in the second turn": [
    {
      turn: TURN.replace("var q = 0; q < 2; q++", "; hand[0] < 2; hand[0]++"),
      game: AGAIN('same(line("Again? "), "y")'),
    },
    "more-turns",
    "second round",
  ],
};

/** Right ways to show a hand, which the check of the third roll must pass. */
export const HANDS = {
  "the old hand beside the new dice": {
    roll: `var was = ""; for (var i = 0; i < 5; i++) was += hand[i] + " "; if (hand[0] > 0) put(was + "-> "); ${EACH('hand[i] = d; s += d + " ";')}`,
  },
  "a die a line, with the new ones marked": {
    roll: `${HAND} for (var i = 0; i < 5; i++) say("Die " + (i + 1) + ": " + hand[i] + (i < n && n < 5 ? " (new)" : ""));`,
  },
  "the whole hand in pips": {
    roll: `${HAND} for (var i = 0; i < 5; i++) put("[" + "*".repeat(hand[i]) + "]"); say("");`,
  },
};

/** Faults that only one language can have, in the same form. */
export const WRONG_IN = {
  typescript: {
    "a table of faces, read one place too far": [
      { roll: EACH('s += ["⚀", "⚁", "⚂", "⚃", "⚄", "⚅"][d] + " ";') },
      "fair-dice",
      "can show undefined",
    ],
  },
  java: {
    "one seed for every roll": [
      {
        game: "hand[0] = (int) now(); turn();",
        roll: 'var r = new java.util.Random(hand[0]); for (var i = 0; i < n; i++) put(r.nextInt(1, 7) + " "); say("");',
      },
      "later-rolls-differ",
      "repeated the first",
    ],
  },
};

export function filesOf(language: string, parts) {
  const { die, roll, turn, game, clockless } = { ...PLAIN, ...parts };
  if (language === "java") {
    return {
      "DiceRoller.java": `public class DiceRoller {
        java.util.Scanner in = new java.util.Scanner(System.in); int[] hand = new int[5];
        void put(String s) { System.out.print(s); } void say(String s) { put(s + "\\n"); }
        String line(String prompt) { put(prompt); return in.nextLine(); } int ask(String prompt) { return Integer.parseInt(line(prompt)); }
        double random() { return Math.random(); } ${clockless ? "" : "long now() { return System.currentTimeMillis(); }"}
        int floor(double x) { return (int) x; } boolean same(String a, String b) { return a.equals(b); }
        void sort(int[] a) { java.util.Arrays.sort(a); } void quit() { System.exit(0); } void crash() { throw new IllegalStateException(); }
        int die() { ${die} } void roll(int n) { ${roll} } void turn() { ${turn} } void play() { ${game} } }`,
      "DiceRollerViewer.java":
        "public class DiceRollerViewer { public static void main(String[] a) { new DiceRoller().play(); } }",
    };
  }
  return {
    "DiceRoller.ts": `import prompt from "prompt-sync";
      const line = prompt(), hand = [0, 0, 0, 0, 0], floor = Math.floor, say = console.log;
      const put = (s) => process.stdout.write(s), ask = (text) => Number(line(text)), same = (a, b) => a === b;
      const random = () => Math.random(), quit = () => process.exit(0); ${clockless ? "" : "const now = () => Date.now();"}
      const sort = (a) => a.sort(); function crash() { throw new Error(); }
      function die() { ${die} } function roll(n) { ${roll} } function turn() { ${turn} }
      export class DiceRoller { play() { ${game} } }`,
    "DiceRollerGame.ts": 'import { DiceRoller } from "./DiceRoller"; new DiceRoller().play();',
  };
}
