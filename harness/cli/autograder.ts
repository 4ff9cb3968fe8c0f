// What a Gradescope zip's scripts run, as `autograder.js setup|grade FOLDER`. It is no command of labgrade's.
import { readdirSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { FROZEN_SPEC } from "../authoring/frozen-copy.ts";
import { readSubmission } from "../course/collect.ts";
import { Grader } from "../grading/grader.ts";
import { configsOf } from "../grading/lint-queue.ts";
import { stage } from "../grading/stage.ts";
import { Toolchains } from "../grading/toolchains.ts";
import { messageOf } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { EXTENSIONS } from "../model/language.ts";
import { gradescopeJson } from "../reporters/gradescope.ts";
import { detectIsolation } from "../sandbox/isolation.ts";
import { assertNoAccess } from "../sandbox/no-access.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./exit.ts";
import { warn } from "./terminal.ts";

/** There is one submission, so the compiler can give its memory back before the student's code asks for it. */
class OneUseToolchains extends Toolchains {
  override async open(...[variant, staged, reference]: Parameters<Toolchains["open"]>): ReturnType<Toolchains["open"]> {
    // Nothing starts beside the build, for closing would cut it short.
    const built = await super.open(variant, staged, reference);
    await this.close();
    return built;
  }
}

const [step, root = ""] = process.argv.slice(2);
const [source, results] = [path.join(root, "source"), path.join(root, "results")];

// Exiting ends the child processes, when the deadline comes.
process.on("SIGTERM", () => process.exit(EXIT.notGraded));

const lab = readLab(path.join(source, "lab"));
// Gradescope's containers have no bubblewrap, and a trial run elsewhere should show what happens there.
const toolchains = new OneUseToolchains({ isolation: await detectIsolation("limited"), jobs: 1 });
try {
  if (step === "setup") for (const variant of lab.variants) await tryTools(variant);
  else await writeFileAtomic(path.join(results, "results.json"), gradescopeJson(await grade()));
} catch (error) {
  warn(messageOf(error));
  process.exitCode = EXIT.notGraded;
} finally {
  await toolchains.close();
}

/** The zip has a copy of the lab for each language. */
function readLab(folder: string): Lab {
  const copies = readdirSync(folder).map((language) => loadLab(path.join(folder, language, FROZEN_SPEC)));
  const [first, ...others] = copies as [Lab, ...Lab[]];
  return { ...first, variants: [...first.variants, ...others.flatMap(({ variants }) => variants)] };
}

async function grade(): Promise<Grade> {
  const grader = new Grader(lab, { toolchains });
  try {
    const submission = await readSubmission(path.join(root, "submission"));
    const { language } = stage(lab, submission);
    for (const variant of lab.variants) if (variant.language === language) await guard(variant);
    return await grader.grade(submission);
  } catch (error) {
    warn(messageOf(error));
    return grader.ungraded("", error);
  }
}

async function guard({ language, limits }: LanguageVariant): Promise<void> {
  await assertNoAccess(await toolchains.byLanguage[language].driver(limits), toolchains.isolation, [source, results]);
}

/** A missing tool should fail the image's build, not a student's run. This also fills the tools' caches. */
async function tryTools(variant: LanguageVariant): Promise<void> {
  await guard(variant);
  const toolchain = toolchains.byLanguage[variant.language];
  const name = `Trial${EXTENSIONS[variant.language]}`;
  const files = [{ name, path: name, text: "class Trial {}\n" }];
  await toolchain.build(files, []);
  for (const config of configsOf(variant.checks)) await toolchain.lint(files, config);
}
