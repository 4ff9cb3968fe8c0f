import { expect, test } from "vitest";
import { gradeOf, labOf } from "../support/grading.ts";
import { has } from "../support/tools.ts";

const program = (closing: string) => ({
  "Log.java": `public class Log { public static void main(String[] args) throws Exception {
    var out = new java.io.PrintWriter("log.txt");
    out.println("done");
    System.out.println("Hello");
    ${closing} } }`,
});
const SPEC = `submit: [Log]
checks:
  - { id: file, name: File, points: 1, run: Log, writes: { log.txt: done } }
  - { id: greets, name: Greets, points: 1, run: Log, matches: Hello }
`;

test.runIf(has("javac")).each([
  ["Runtime.getRuntime().addShutdownHook(new Thread(out::close));", ["review", "passed"]],
  ["", ["failed", "passed"]],
])("a program that ends with '%s' gets %s", async (closing, statuses) => {
  const { checks } = await gradeOf(labOf(SPEC, program("out.close();")), program(closing));
  expect(checks.map(({ status }) => status)).toEqual(statuses);
});
