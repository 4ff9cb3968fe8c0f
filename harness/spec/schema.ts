import { type TObject, type TProperties, type TSchema, type TString, Type } from "@sinclair/typebox";
import {
  choice,
  decimal,
  either,
  fileName,
  flag,
  integer,
  list,
  mapping,
  nonEmptyList,
  optional,
  scalar,
  text,
  textLike,
} from "../model/spec-schema.ts";

const id = (description: string): TString => textLike(description, "^[A-Za-z0-9][\\w.-]*$", "part-1");
const file = fileName("A file, without its extension.");
const checkId = text("A check's id.");

/** The keys that a check of any kind takes. */
export const COMMON_KEYS = {
  id: id("Names the check in results and marks, so keep it stable."),
  name: text("What students see."),
  ...optional({
    part: scalar("A heading to list it under."),
    points: decimal("What it is worth. A gate needs none."),
    hint: text("Shown when it fails."),
    rubric: list(
      "Deductions that a person can apply when marking it.",
      mapping("One rubric item.", {
        id: textLike("Names the item in marks, so keep it stable.", "^[a-z][a-z0-9-]*$", "no-author"),
        deduct: decimal("The points that it takes off."),
        comment: text("What the student is told."),
      }),
    ),
    hidden: flag("Students see only its points until it is released."),
    gate: flag("Failing it takes all points away."),
    extraCredit: flag("Its points are on top of the maximum."),
    partial: flag("Its points go by the share of its cases that pass."),
    each: Type.Unsafe<object>({
      type: ["object", "array"],
      description: "Values for `$name`: lists to combine, or a list of rows.",
    }),
  }),
};

/** One check, in one language and with its `each` filled in, that may have these keys too. */
export function checkSchema(keys: TProperties): TObject<TProperties> {
  return mapping("One thing that is graded.", { ...COMMON_KEYS, ...optional(keys) });
}

export const SAMPLE = mapping("A sample.", {
  folder: text("Where it is."),
  ...optional({
    fails: list("Exactly the checks that it fails.", checkId),
    review: list("Exactly the automatic checks that go to a person.", checkId),
    explains: text("Told to a student who gives the same wrong answers, in place of those checks' hints."),
  }),
});

export const DEADLINE = mapping("When work is due, and what lateness costs.", {
  due: text("The local date and time: 2027-03-05 23:59."),
  zone: text("Its time zone: America/New_York."),
  percentPerDay: decimal("Taken from the score for each day begun.", 0, 100),
  ...optional({
    graceMinutes: decimal("Lateness that costs nothing."),
    maxPercent: decimal("The most that lateness costs. The default is 100.", 0, 100),
  }),
});

export const FROZEN = mapping("Written by labgrade, in a copy of the spec that comes without the solution.", {
  answers: text("The file of the reference's answers."),
  ...optional({
    alsoChecked: list(
      "Other files of the reference that the checks name.",
      text("A file's name, without its extension."),
    ),
    labNames: list("Names that a helper shares with the reference.", text("A class's or a function's name.")),
    withheld: mapping("The hidden checks that were left out.", {
      checks: integer("How many.", 1),
      points: decimal("What they are worth."),
    }),
  }),
});

const LIMITS = mapping(
  "Limits on each run.",
  optional({
    seconds: decimal("CPU time. The default is 2.", 0.1, 600),
    memoryMb: integer("Memory. The default is 256.", 32, 16_384),
    outputKb: integer("Output. The default is 256.", 1, 8192),
  }),
);

const SET_ASIDE = mapping("Mutants of one line.", {
  file,
  line: text("Text in the reference's line."),
  reason: text("Why it can't be caught."),
  ...optional({ becomes: text("Text in the mutated line.") }),
});

/** A spec in one language. Its checks are validated apart, once `each` is filled in. */
export const SPEC = mapping("A lab for labgrade.", {
  formatVersion: choice("The version of this format.", [1]),
  lab: id("The lab's id."),
  reference: text("The folder that holds a folder for each language, such as `typescript` or `java`."),
  submit: nonEmptyList(
    "The files that students hand in.",
    either(
      file,
      mapping("A file, or a choice of names for one.", { oneOf: nonEmptyList("Any of these will do.", file) }),
    ),
  ),
  checks: nonEmptyList<TSchema>("What is graded.", Type.Object({})),
  ...optional({
    title: text("The lab's name for people."),
    instructions: text("The students' instructions."),
    provided: list("Files that always come from the reference.", file),
    helpers: list("Files of the reference's folder that only checks may use.", file),
    libraries: list(
      "What all code may use: jars in Java, and npm packages in TypeScript.",
      text("A jar's path, or a package's name."),
    ),
    data: text("A folder whose contents are in the working folder of every run, and at the top of the handout."),
    limits: LIMITS,
    deadline: DEADLINE,
    samples: list("Submissions with known outcomes, for `labgrade validate`.", SAMPLE),
    setAside: list("Mutants that no fair check could catch.", SET_ASIDE),
    frozen: FROZEN,
  }),
});
