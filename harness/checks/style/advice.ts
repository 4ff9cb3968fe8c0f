import type { Finding } from "../../model/source.ts";
import type { AdvisedFinding } from "../../model/verdict.ts";

/** What to do about the findings of Checkstyle's and Biome's usual rules, whose own messages only name the fault. */
const ADVICE: [rule: RegExp, advice: string][] = [
  [/^lineLength$/i, "Break it into shorter lines."],
  [/^(MissingJavadoc\w+|JavadocVariable)$/, "Write a /** comment */ above it."],
  [/^docComments$/, "Write one above it that says what it is for."],
  [/^(JavadocType|JavadocMethod|WriteTag)$/, "Put that right in the /** comment */ above it."],
  [/^(NeedBraces|useBlockStatements)$/, "Put { and } around the body, even if it is one line."],
  [/^Indentation$/, "Start the line with the expected number of spaces."],
  [/^FileTabCharacter$/, "Indent with spaces, throughout the file."],
  [/^ConstantName$/, "Name a constant in capitals, as in MAX_SIZE."],
  [/^TypeName$/, "Start each word of the name with a capital, as in BankAccount."],
  [/^PackageName$/, "Write the name in small letters."],
  [
    /^(Method|Member|StaticVariable|(Catch|Lambda)?Parameter|Local(Final)?Variable)Name$/,
    "Start the name with a small letter and leave out underscores, as in totalScore.",
  ],
  [/^useNamingConvention$/, "Rename it wherever it is used."],
  [/^(WhitespaceAround|WhitespaceAfter)$/, "Add a space there."],
  [/^(NoWhitespace\w+|\w*ParenPad|MethodParamPad)$/, "Remove that space."],
  [/^(LeftCurly|RightCurly|OperatorWrap)$/, "Move it there."],
  [/^(MagicNumber|noMagicNumbers)$/, "Give it a name, as a constant."],
  [/^AvoidStarImport$/, "Import each class by its name."],
  [/^(UnusedImports|RedundantImport|noUnusedImports)$/, "Remove the import."],
  [/^(UnusedLocalVariable|noUnused(Variables|PrivateClassMembers|FunctionParameters))$/, "Use it, or remove it."],
  [/^VisibilityModifier$/, "Declare it private."],
  [/^FinalParameters$/, "Write final before its type."],
  [/^HiddenField$/, "Give it a name that no field has."],
  [/^EqualsHashCode$/, "Write both methods."],
  [/^NewlineAtEndOfFile$/, "Press Enter after the last line."],
  [/^OneStatementPerLine$/, "Give each statement a line of its own."],
  [/^(EmptyBlock|EmptyCatchBlock|EmptyStatement|noEmptyBlockStatements)$/, "Fill it in, or remove it."],
  [/^MissingSwitchDefault$/, "Add a default case."],
  [/^noDoubleEquals$/, "Write === or !==."],
  [/^noNonNullAssertion$/, "Remove the !, and test for null or undefined first."],
  [/^noExplicitAny$/, "Write the real type, or unknown."],
  [/^noImplicitAnyLet$/, "Give it a type or a first value."],
  [/^(useConst|noVar)$/, "Declare it with const, or with let if it changes."],
  [/^useTemplate$/, "Write the text between backticks, with each value inside it."],
  [/^(useIterableCallbackReturn|noForEach)$/, "Write a for...of loop in its place."],
  [/^useImportType$/, "Write import type."],
  [/^useNodejsImportProtocol$/, "Write node: before the module's name."],
  [/^useExponentiationOperator$/, "Write a ** b."],
  [/^useParseIntRadix$/, "Write parseInt(text, 10)."],
  [/^noInferrableTypes$/, "Remove the type."],
  [/^(noUseless\w+|noUnreachable)$/, "Remove it."],
];

export function withAdvice(finding: Finding): AdvisedFinding {
  const advice = ADVICE.find(([rule]) => rule.test(finding.rule ?? ""))?.[1];
  return advice === undefined ? finding : { ...finding, advice };
}
