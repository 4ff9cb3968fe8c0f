/** What each kind of syntax is called. The first pattern that fits the name of Babel's node applies. */
const SYNTAX: [RegExp, string][] = [
  [/^(Arrow)?FunctionExpression|ObjectMethod/, "a lambda"],
  [/^(For|While|DoWhile)/, "a loop"],
  [/^(If|Switch|Conditional)/, "a condition"],
  [/^(Binary|Logical|Unary|Update|Assignment|Sequence|Optional)/, "an operator"],
  [/Template/, "a template with a value in it"],
  [/^Spread/, "a spread"],
  [/^ObjectProperty/, "a computed key"],
  [/^Try/, "a try statement"],
  [/^Block/, "a block"],
  [/^Class|Declaration$/, "a declaration"],
  [/Pattern$/, "a pattern"],
];

/** Java's own forms of these don't parse as TypeScript, so they are known by their look. */
const JAVA_SYNTAX: [RegExp, string][] = [
  [/^\s*(for|while|do)\b/, "a loop"],
  [/->|::/, "a lambda"],
];

/** Why a step can't hold this code, and where it can go instead. `type` is that of Babel's node. */
export function refusalOf(type: string, code: string): string {
  if (type === "AwaitExpression") return `a step can't hold "${code}". Every step is awaited, so leave "await" out.`;
  return refusal(code, SYNTAX.find(([pattern]) => pattern.test(type))?.[1] ?? "more than a value or a call");
}

export function javaRefusalOf(code: string): string | undefined {
  const outsideText = code.replace(/"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g, "");
  const what = JAVA_SYNTAX.find(([pattern]) => pattern.test(outsideText))?.[1];
  return what && refusal(code.trim(), what);
}

function refusal(code: string, what: string): string {
  return [
    `a step can't hold "${code}", which is ${what}. Put it in a function of a helper, and call that:`,
    "  helpers: [Workload]",
    "  ...",
    "    - call: Workload.run()",
    'Or write the check as a test, and name its file with "suite".',
  ].join("\n");
}
