import { filesNamedInXml } from "../../languages/java/checkstyle-config.ts";
import { filesNamedInJson } from "../../languages/typescript/biome-config.ts";
import type { LintConfig } from "../../model/check.ts";
import { flag, integer, text } from "../../model/spec-schema.ts";
import { type CheckKind, defineKind, type ReadContext } from "../kind.ts";
import { judgeStyle, type StyleCase } from "./judge.ts";

/** Lints the student's files, and passes only if nothing is found. */
export const style: CheckKind = defineKind({
  key: "style",
  category: "style",
  keys: {
    style: text("The linter's configuration file."),
    linter: text("With `style`, in Java: Checkstyle's `-all.jar`, to use in place of the one that is installed."),
    lineLength: integer("With `style`: the longest line allowed.", 1),
    docComments: flag("With `style`: every type, method and function needs a doc comment."),
  },
  read: ({ value: { linter, lineLength, docComments } }, context): StyleCase => ({
    config: readConfig(context, linter !== undefined),
    lineLength,
    docComments,
  }),
  judge: judgeStyle,
  needs: ({ config }) => ({ lintConfigs: [config] }),
});

/** Biome comes with labgrade, so only a Checkstyle configuration has a use for `linter`. */
function readConfig(context: ReadContext, isPinned: boolean): LintConfig {
  const isXml = (config: string): boolean => config.trimStart().startsWith("<");
  const file = context.readFile("style", (config) => (isXml(config) ? filesNamedInXml : filesNamedInJson)(config));
  return isPinned && isXml(file.text) ? { ...file, linter: context.readJar("linter") } : file;
}
