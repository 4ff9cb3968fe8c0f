import { expect, test } from "vitest";
import { readReply } from "../../harness/checks/guessing/reply.ts";

const read = (output: string, opening = "Your guess? ") =>
  readReply({ guess: 50, output: `${output}\nYour guess? `, opening, hasEnded: false }, { from: 1, to: 100 });

/** Each says for certain that 50 is too high. */
const TOO_HIGH = [
  "Too high.",
  "TOO HIGH!!!",
  "\u001b[31mToo high\u001b[0m",
  "to high",
  "Lower!",
  "Go lower",
  "Guess lower.",
  "Try a smaller number.",
  "Nope, aim lower",
  "Your guess is too high",
  "Your guess is high.",
  "Your guess is higher than the secret number.",
  "50 is greater than my number",
  "You guessed higher than the number",
  "The number is less than 50",
  "The secret number is lower than your guess.",
  "The number you are looking for is smaller.",
  "The number I'm thinking of is lower",
  "It's lower than that.",
  "Way too big - try again",
  "Too high! Try a lower number. 3 tries left.",
  "Too high guess lower",
  "Wrong. You need to go down",
  "You overshot",
  "That is above the target",
  "Not low enough",
  "Not right, lower. One more try!",
  "It is between 1 and 49",
];
const OPPOSITES = { high: "low", big: "small", greater: "less", above: "below", over: "under", down: "up" };

function opposite(text: string): string {
  const pairs = Object.entries(OPPOSITES).flatMap(([one, other]) => [
    [one, other],
    [other, one],
  ]);
  const words = Object.fromEntries([...pairs, ["smaller", "bigger"], ["1 and 49", "51 and 100"]]);
  const pattern = /smaller|high|low|big|greater|less|above|over|down|1 and 49/g;
  return text.toLowerCase().replace(pattern, (word) => words[word]);
}

test.each(TOO_HIGH)("%j and its opposite are read for certain", (text) => {
  expect(read(text)).toMatchObject({ hint: { side: "high", isSure: true }, saysWon: false, isOver: false });
  expect(read(opposite(text)).hint).toEqual({ side: "low", isSure: true });
});

test.each(["High", "That's higher", "⬇", "(1-49)", "Less"])("%j is read, but nobody fails on it", (text) => {
  expect(read(text).hint).toEqual({ side: "high", isSure: false });
});

test.each(["Zu hoch", "Higher or lower?", "Game over", "New high score", "Too many guesses", "Too high. Go higher."])(
  "%j is no hint",
  (text) => expect(read(text).hint).toBeUndefined(),
);

test("a hint is read though the rules quoted it", () => {
  expect(read("Too high", "I answer:\nToo high\nToo low\nYour guess? ").hint?.side).toBe("high");
});

test.each([
  ["Correct!", true],
  ["That's right, Ada", true],
  ["You guessed the number in 3 tries", true],
  ["Congratulations, the correct number was 50", true],
  ["Incorrect", false],
  ["That is not correct", false],
  ["The correct number was 42", false],
  ["You haven't guessed it", false],
  ["I win!", false],
])("whether %j says that the player won: %s", (text, saysWon) => expect(read(text).saysWon).toBe(saysWon));
