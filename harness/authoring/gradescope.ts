import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { Grader } from "../grading/grader.ts";
import type { Toolchains } from "../grading/toolchains.ts";
import { HarnessError } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import { withPlainLineEnds } from "../model/text.ts";
import { gradescopeJson } from "../reporters/gradescope.ts";
import { bundle } from "./bundle.ts";
import { type Files, template, textOf, under } from "./files.ts";
import { freeze } from "./freeze.ts";

/** What Gradescope's own timeout has to leave for starting and stopping. */
const MARGIN_SECONDS = 30;

/** Gradescope's autograder zip. It has every check, and the solution only if it grades students' tests. */
export async function autograderOf(lab: Lab, minutes: number, toolchains: Toolchains): Promise<Buffer> {
  // Gradescope can't start a script with Windows's line ends.
  const scripts = Object.entries(template("gradescope")).map(([name, text]) => [name, withPlainLineEnds(textOf(text))]);
  const why = new HarnessError("Not graded, because the grader ran out of time or memory. Tell the course's staff.");
  const files: Files = {
    ...Object.fromEntries(scripts),
    "labgrade.tgz": bundle("autograder", lab.variants, toolchains).tarball,
    seconds: `${minutes * 60 - MARGIN_SECONDS}\n`,
    "unfinished.json": gradescopeJson(new Grader(lab, { toolchains }).ungraded("", why)),
  };
  for (const variant of lab.variants)
    Object.assign(
      files,
      under(`lab/${variant.language}`, await freeze(lab, variant, variant.checks, toolchains, { isPrivate: true })),
    );

  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    const mode = scripts.some(([script]) => script === name) ? 0o100755 : 0o100644;
    zip.addBuffer(Buffer.from(content), name, { mode });
  }
  zip.end();
  return buffer(zip.outputStream);
}
