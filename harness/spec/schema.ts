/** The part of JSON Schema that specs use. */
export interface Schema {
  type?: string | string[];
  description?: string;
  /** What this mapping's keys are called in error messages. */
  title?: string;
  properties?: Record<string, Schema>;
  patternProperties?: Record<string, Schema>;
  additionalProperties?: false;
  required?: string[];
  items?: Schema;
  minItems?: number;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  pattern?: string;
  examples?: string[];
}

const mapping = (description: string, properties: Record<string, Schema>, required: string[] = []): Schema => ({
  type: "object",
  description,
  properties,
  required,
  additionalProperties: false,
});
const list = (description: string, items: Schema): Schema => ({ type: "array", description, items });
const filledList = (description: string, items: Schema): Schema => ({ ...list(description, items), minItems: 1 });
const oneOrMore = (item: Schema): Schema => ({
  ...item,
  type: [item.type ?? [], "array"].flat(),
  items: item,
  minItems: 1,
});
const text = (description: string): Schema => ({ type: "string", description });
/** Text that YAML may take for a number or a boolean. */
const typed = (description: string): Schema => ({ type: ["string", "number", "boolean"], description });
const flag = (description: string): Schema => ({ type: "boolean", description });
const yes = (description: string): Schema => ({ enum: [true], description });
const whole = (description: string, minimum = 0, maximum = 1e9): Schema => ({
  type: "integer",
  description,
  minimum,
  maximum,
});
const amount = (description: string, minimum = 0, maximum = 1e9): Schema => ({
  type: "number",
  description,
  minimum,
  maximum,
});
const named = (description: string): Schema => ({
  ...text(description),
  pattern: "^[\\p{L}_$][\\p{L}\\d_$-]*$",
  examples: ["Account"],
});
const id = (description: string): Schema => ({
  ...text(description),
  pattern: "^[A-Za-z0-9][\\w.-]*$",
  examples: ["part-1"],
});

const parameters: Schema = {
  type: ["integer", "array"],
  description: "How many parameters, or their types.",
  items: text("A type."),
};

const output = {
  prints: typed("The output."),
  matches: text("A regular expression that the output must hold."),
  matchesReference: yes("The output is the reference's."),
};

const step: Schema = {
  ...mapping(
    "A line of TypeScript, or a call and what is expected of it.",
    {
      call: text("An expression."),
      returns: { description: "The value: a number, text, boolean, null, list or mapping." },
      is: {
        ...text("The member of an enum that it returns."),
        pattern: "^[\\w$]+\\.[\\w$]+$",
        examples: ["Kind.SAVINGS"],
      },
      sign: { enum: ["negative", "zero", "positive"], description: "The sign of the number that it returns." },
      throws: named("The class that it throws, or a superclass."),
      matchesReference: yes("It returns or throws what the reference does."),
      prints: typed("What the call prints."),
    },
    ["call"],
  ),
  type: ["string", "object"],
};

const turn = mapping("A line typed, and the reply to it. A first turn that types nothing is the opening.", {
  type: typed("The line to type."),
  ...output,
  ends: flag("Whether the program ends here."),
  shows: whole("How many fresh draws the reply shows, in any wording.", 0, 100),
  fair: yes("Each draw shown covers the range in `random` evenly."),
  varies: yes("Left alone, the draws differ from game to game, and can repeat within one."),
  optional: yes("The program need not ask this question."),
  last: yes("The question does not come again."),
  replays: yes("The player may now start over, as often as they like, or stop."),
});

const requirement: Schema = {
  ...mapping("A subject, and the rules that it must meet.", {
    file: named("The subject: a file, without its extension."),
    class: named("The subject: a class."),
    interface: named("The subject: an interface."),
    enum: named("The subject: an enum."),
    method: named("The subject: a method or function, within any class or file named."),
    attribute: named("The subject: an attribute of the class named."),
    abstract: flag("Whether the class or method is abstract."),
    extends: named("A superclass."),
    implements: named("An interface."),
    members: filledList("The enum's members, in order.", named("A member.")),
    attributes: whole("How many attributes the class declares, static constants apart."),
    constructors: filledList("Ways in which the class can be constructed.", parameters),
    visibility: {
      enum: ["public", "protected", "package", "private"],
      description: "Of the method or attribute. For a class: of all its attributes.",
    },
    static: flag("Whether the method or attribute is static."),
    type: text("The attribute's type, or the method's return type."),
    parameters,
    overrides: flag("Whether the method overrides an inherited one."),
    recursive: flag("Whether the method calls itself, directly or through others."),
    loopsOver: named("An enum whose members it loops over."),
    creates: named("A class that it creates."),
    calls: text("A class whose methods it calls, or one method as Class.method."),
    bans: oneOrMore(text("A class or module that it must not use, or one method as Class.method.")),
    header: oneOrMore(
      mapping(
        "What the header comment says.",
        { says: text("For feedback."), pattern: text("A regular expression, in any letter case.") },
        ["says", "pattern"],
      ),
    ),
  }),
  title: "rule",
};

const dice: Schema = {
  type: ["string", "object"],
  description: "`d6: [3, 5]` scripts faces. A bare `d6` leaves one face to each trial, and the last repeats.",
  pattern: "^d[1-9]\\d*$",
  examples: ["d6"],
  patternProperties: { "^d[1-9]\\d*$": oneOrMore(whole("A face.", 1)) },
  additionalProperties: false,
};

/** One check, in one language, with its `each` filled in. */
export const CHECK: Schema = mapping(
  "One thing that is graded.",
  {
    id: id("Names the check in results and marks, so keep it stable."),
    name: text("What students see."),
    part: typed("A heading to list it under."),
    points: amount("What it is worth. A gate needs none."),
    hint: text("Shown when it fails."),
    hidden: flag("Students see only its points until it is released."),
    gate: flag("Failing it takes all points away."),
    extraCredit: flag("Its points are on top of the maximum."),
    each: { type: ["object", "array"], description: "Values for `$name`: lists to combine, or a list of rows." },
    steps: filledList("Calls to make.", step),
    run: named("The program to run."),
    args: list("Its arguments.", typed("An argument.")),
    input: oneOrMore(typed("Lines to type.")),
    ...output,
    exitCode: whole("The exit code, where it isn't 0.", 0, 255),
    exact: flag("Line ends, trailing spaces and outer blank lines count too."),
    ignore: list("Differences in output that don't count.", { enum: ["whitespace", "case", "wording"] }),
    within: amount("How far a number may be from the one expected."),
    dice: list("The draws, in order.", dice),
    trials: whole("How many times to try, each with other seeded dice.", 1, 10_000),
    dialogue: filledList("A conversation with the program.", turn),
    random: mapping(
      "The range of a draw, in a dialogue with free wording.",
      { from: whole("The lowest.", -1e9), to: whole("The highest.", -1e9) },
      ["from", "to"],
    ),
    structure: oneOrMore(requirement),
    style: text("The linter's configuration file."),
    lineLength: whole("With `style`: the longest line allowed.", 1),
    docComments: flag("With `style`: every type, method and function needs a doc comment."),
    compiles: yes("There is no syntax or type error."),
    manual: text("Guidance for the person who marks it."),
  },
  ["id", "name"],
);

/** A spec in one language, around this schema for its checks. */
export function specSchema(check: Schema): Schema {
  const file = named("A file, without its extension.");
  const ids = (description: string): Schema => list(description, text("A check's id."));
  return mapping(
    "A lab for labgrade.",
    {
      formatVersion: { enum: [1], description: "The version of this format." },
      lab: id("The lab's id."),
      title: text("The lab's name for people."),
      reference: text("The folder that holds a `typescript` or `java` folder, or both."),
      instructions: text("The students' instructions."),
      submit: filledList("The files that students hand in.", {
        ...file,
        ...mapping("A file, or a choice of names for one.", { oneOf: filledList("Any of these will do.", file) }, [
          "oneOf",
        ]),
        type: ["string", "object"],
      }),
      provided: list("Files that always come from the reference.", file),
      limits: mapping("Limits on each run.", {
        seconds: amount("CPU time. The default is 2.", 0.1, 600),
        memoryMb: whole("Memory. The default is 256.", 32, 16_384),
        outputKb: whole("Output. The default is 256.", 1, 8192),
      }),
      deadline: mapping(
        "When work is due, and what lateness costs.",
        {
          due: text("The local date and time: 2027-03-05 23:59."),
          zone: text("Its time zone: America/New_York."),
          graceMinutes: amount("Lateness that costs nothing."),
          percentPerDay: amount("Taken from the score for each day begun.", 0, 100),
          maxPercent: amount("The most that lateness costs. The default is 100.", 0, 100),
        },
        ["due", "zone", "percentPerDay"],
      ),
      checks: filledList("What is graded.", check),
      samples: list(
        "Submissions with known outcomes, for `labgrade validate`.",
        mapping(
          "A sample.",
          {
            folder: text("Where it is."),
            fails: ids("Exactly the checks that it fails."),
            review: ids("Exactly the automatic checks that go to a person."),
          },
          ["folder"],
        ),
      ),
      setAside: list(
        "Mutants that no fair check could catch.",
        mapping(
          "Mutants of one line.",
          {
            file,
            line: text("Text in the reference's line."),
            becomes: text("Text in the mutated line."),
            reason: text("Why it can't be caught."),
          },
          ["file", "line", "reason"],
        ),
      ),
      frozen: mapping(
        "Written by labgrade, in a copy of the spec that comes without the solution.",
        {
          answers: text("The file of the reference's answers."),
          withheld: mapping(
            "The hidden checks that were left out.",
            { checks: whole("How many.", 1), points: amount("What they are worth.") },
            ["checks", "points"],
          ),
        },
        ["answers"],
      ),
    },
    ["formatVersion", "lab", "reference", "submit", "checks"],
  );
}
