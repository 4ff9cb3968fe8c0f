import { flag, integer, text } from "../../model/spec-schema.ts";
import { type CheckKind, defineKind } from "../kind.ts";
import { judgeStyle, type StyleCase } from "./judge.ts";

/** Lints the student's files, and passes only if nothing is found. */
export const style: CheckKind = defineKind({
  key: "style",
  category: "style",
  keys: {
    style: text("The linter's configuration file."),
    lineLength: integer("With `style`: the longest line allowed.", 1),
    docComments: flag("With `style`: every type, method and function needs a doc comment."),
  },
  read: ({ value: { lineLength, docComments } }, context): StyleCase => ({
    config: context.readFile("style"),
    lineLength,
    docComments,
  }),
  judge: judgeStyle,
  needs: ({ config }) => ({ lintConfigs: [config] }),
});
