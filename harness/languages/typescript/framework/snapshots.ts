import type { MatchersObject } from "@vitest/expect";
import { format } from "@vitest/pretty-format";
import { getSerializers, stripSnapshotIndentation } from "@vitest/snapshot";
import type { Host } from "./host.ts";

/** vitest's own snapshot client reads and writes the suite's file, so only its printer is used. */
export function inlineSnapshots(host: Host): MatchersObject {
  const compare = (value: unknown, snapshot: unknown) => {
    if (typeof snapshot !== "string") host.unsupported("an inline snapshot that is empty or has property matchers");
    const style = { escapeRegex: true, escapeString: false, printFunctionName: false, printBasicPrototype: false };
    const printed = format(value, { ...style, plugins: getSerializers() });
    const actual = printed.replace(/\r\n?/g, "\n").trim();
    const expected = stripSnapshotIndentation(snapshot).trim();
    return { pass: actual === expected, message: () => "The value does not match its snapshot.", actual, expected };
  };
  return {
    toMatchInlineSnapshot: compare,
    toThrowErrorMatchingInlineSnapshot(subject: unknown, snapshot: unknown) {
      let thrown = subject;
      try {
        if (this.promise !== "rejects") {
          (subject as () => void)();
          return { pass: false, message: () => "expected the function to throw an error, but it didn't" };
        }
      } catch (error) {
        host.haltIfFatal(error);
        thrown = error;
      }
      return compare(host.isJest ? Object(thrown).message : thrown, snapshot);
    },
  };
}
