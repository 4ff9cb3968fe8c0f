/** What a reply says of a guess. "Go higher" says that it was low. */
export interface Hint {
  side: "high" | "low";
  /** The words can hardly mean anything else, so a program may fail on them. */
  isSure: boolean;
}

const UP = /^(?:high|big|large|great|much|many|above|more|over|up|increase|raise|[↑⬆🔼👆📈])/u;
const TRIES = "(?:guess|tr[iy]|attempt|turn|chance|time|round|game|point|score)";

const TOO = new RegExp(
  `\\btoo? (?:\\w+ )??(high|big|large|great|much|many|low|small|little|few)\\b(?! (?:wrong )?${TRIES}\\w*s\\b)`,
);
const NOT_ENOUGH = /(?:not|n't) (?:quite )?(high|big|large|low|small) enough/;
const MISSED = /\b(over|under) ?(?:shot|shoot|estimat)/;
const COMPARATIVE =
  /\b(higher|greater|bigger|larger|above|increase|raise|lower|smaller|lesser|below|decrease|reduce)\b/;
/** These have other uses, as in "one more try" and "game over". */
const SHORT_COMPARATIVE = new RegExp(
  `(?:^|\\b(?:is|it's|its|was|go|guess|try|aim|bit|little|went|you're|are|number|something|way|head|move) )(more|less|over|under|up|down)(?:wards?)?(?= than| the| my| your| that| \\d|$)(?!(?: than)? \\d+ ${TRIES})`,
);
const PLAIN = /\b(high|low|big|small|large)\b(?![- ]?(?:score|five|low|on\b|brain|win))/;
const ARROW = /([↑⬆🔼👆📈↓⬇🔽👇📉])/u;
const BOTH_WAYS = /(?:high|low)(?:er)?\W*(?:\/| or )\W*(?:too )?(?:high|low)/;

const SECRET = "secret|target|hidden|random|correct|right|actual|real|magic|mystery|winning|chosen|computer|my|mine";
const SECRET_AS_OBJECT = new RegExp(
  `^ (?:than )?(?:(?:the )?(?:${SECRET}|what i|answer)\\b|the (?:number|one|value)\\b(?! (?:that )?you (?!are|need)))`,
);
const SECRET_AS_SUBJECT = new RegExp(`\\b(?:${SECRET}|i|looking for|after|to (?:guess|find)|the answer)\\b`);
const ADVICE =
  /\b(?:go|try|aim|think|pick|enter|choose|look|head|move|needs?|should|must|make|please)\b|(?<!(?:your|the|that|this|last|to) )\bguess\b(?!.*\b(?:is|was)\b)/;
const GUESS_AS_SUBJECT = /\b(?:guess(?:ed)?|you(?:'re| are| were| went| entered| typed)|\d+ (?:is|was))\b/;
const MAYBE_GUESS = /\b(?:your?|that|this|input|entered)\b/;
const NEGATION = /\bnot\b|n't/;

/** The hint in these clauses. Clauses that disagree give none. */
export function hintIn(clauses: string[]): Hint | undefined {
  const hints = clauses.flatMap((clause) => hintOf(clause) ?? []);
  const [first] = hints;
  if (first === undefined || hints.some(({ side }) => side !== first.side)) return undefined;
  return { side: first.side, isSure: hints.some(({ isSure }) => isSure) };
}

export function hintOf(clause: string): Hint | undefined {
  if (BOTH_WAYS.test(clause) || /\bgame\b.*\bover\b|\bif\b/.test(clause)) return undefined;
  const found = [TOO, NOT_ENOUGH, MISSED, COMPARATIVE, SHORT_COMPARATIVE, PLAIN, ARROW]
    .map((pattern) => ({ pattern, match: pattern.exec(clause) }))
    .find(({ match }) => match !== null);
  if (!found?.match) return undefined;
  const { pattern, match } = found;
  const word = match[1] ?? "";
  const start = match.index + match[0].lastIndexOf(word);
  const [before, after] = [clause.slice(0, start), clause.slice(match.index + match[0].length)];
  const isNegated = pattern !== NOT_ENOUGH && NEGATION.test(before.split(" ").slice(-4).join(" "));
  /** The word describes either the guess or the secret, which is also where to go next. */
  const says = (subject: "guess" | "secret", isSure: boolean): Hint => ({
    side: (UP.test(word) === (subject === "guess")) !== isNegated ? "high" : "low",
    isSure: isSure && !isNegated,
  });

  if (pattern === TOO) return says("guess", !/\b(?:my|secret)\b/.test(before));
  if (pattern === MISSED) return says("guess", true);
  if (pattern === NOT_ENOUGH) return says("secret", true);
  if (pattern === ARROW) return says("secret", false);
  if (pattern === PLAIN)
    return ADVICE.test(before) ? says("secret", false) : says("guess", GUESS_AS_SUBJECT.test(before));
  if (ADVICE.test(before)) return says("secret", true);
  if (SECRET_AS_OBJECT.test(after)) return says("guess", true);
  if (SECRET_AS_SUBJECT.test(before)) return says("secret", true);
  if (GUESS_AS_SUBJECT.test(before)) return says("guess", true);
  if (MAYBE_GUESS.test(before) || /^(?:is|was) /.test(before)) return says("guess", false);
  if (before === "" && /^(?:above|below|over|under)$/.test(word)) return says(after === "" ? "guess" : "secret", false);
  return says(
    "secret",
    /^(?:higher|lower|bigger|smaller|increase|decrease)$/.test(word) || /\bnumber is\b/.test(before),
  );
}

const RANGE = /(\d+) *(?:-|–|to|and|\.{2,3}|<=? *\S+ *<=?) *(\d+)/g;

/** The hint in a range that has narrowed to end at the guess, as "between 1 and 49" does after 50. */
export function hintInRange(text: string, guess: number, { from, to }: { from: number; to: number }): Hint | undefined {
  for (const match of text.matchAll(RANGE)) {
    const [low, high] = [Number(match[1]), Number(match[2])];
    if (low > high || low < from - 1 || high > to + 1 || (low <= from && high >= to)) continue;
    const isSure = /between|range/.test(text.slice(Math.max(0, match.index - 20), match.index));
    if (low < guess && guess - high <= 1 && high <= guess) return { side: "high", isSure };
    if (high > guess && low - guess <= 1 && low >= guess) return { side: "low", isSure };
  }
  return undefined;
}
