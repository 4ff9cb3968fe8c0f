import { mapping, oneOrMore, text } from "../../../model/spec-schema.ts";
import { matchesPattern } from "../../shared/pattern.ts";
import { defineRule } from "./rule.ts";

export const header = defineRule({
  schema: oneOrMore(
    mapping("What the header comment says.", {
      says: text("For feedback."),
      pattern: text("A regular expression, in any letter case."),
    }),
  ),
  subjects: ["submission", "file", "class", "interface", "enum"],
  judge(wanted, { files }) {
    for (const file of files) {
      const lacking = [wanted].flat().find(({ pattern }) => !matchesPattern(pattern, "i", file.header));
      if (lacking === undefined) continue;
      const actual = file.header.trim() === "" ? "there is no comment at the top" : "the comment at the top doesn't";
      return {
        should: `have a header comment that says ${lacking.says}, but ${actual}`,
        place: { file: file.name, line: 1 },
      };
    }
    return undefined;
  },
});
