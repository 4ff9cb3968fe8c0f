import { readdirSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { readSubmission } from "../course/intake/collect.ts";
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
import { FROZEN_SPEC } from "./frozen-copy.ts";

interface Autograder {
  lab: Lab;
  toolchains: Toolchains;
  /** Gradescope's folder, which holds `source/`, `submission/` and `results/`. */
  root: string;
  warn(text: string): void;
}

/** There is only one submission, so the compiler is closed after the build to leave its memory to the student's code. */
class OneUseToolchains extends Toolchains {
  override async open(...[variant, staged, reference]: Parameters<Toolchains["open"]>): ReturnType<Toolchains["open"]> {
    // No checks are passed on, because a linter started for them would be cut short by the close.
    const built = await super.open(variant, staged, reference);
    await this.close();
    return built;
  }
}

/** Runs one step of a Gradescope autograder: `setup` tries the tools, and `grade` writes `results.json`. */
export async function runAutograder(step: string | undefined, root: string, warn: Autograder["warn"]): Promise<void> {
  const lab = readLab(path.join(root, "source", "lab"));
  // Gradescope's containers have no bubblewrap, and a trial run elsewhere should show what happens there.
  const toolchains = new OneUseToolchains({ isolation: await detectIsolation("limited"), jobs: 1 });
  const autograder = { lab, toolchains, root, warn };
  try {
    if (step === "setup") for (const variant of lab.variants) await tryTools(autograder, variant);
    else await writeFileAtomic(path.join(root, "results", "results.json"), gradescopeJson(await grade(autograder)));
  } finally {
    await toolchains.close();
  }
}

/** The zip has a copy of the lab for each language. */
function readLab(folder: string): Lab {
  const copies = readdirSync(folder).map((language) => loadLab(path.join(folder, language, FROZEN_SPEC)));
  const [first, ...others] = copies as [Lab, ...Lab[]];
  return { ...first, variants: [...first.variants, ...others.flatMap(({ variants }) => variants)] };
}

async function grade(autograder: Autograder): Promise<Grade> {
  const { lab, toolchains, root, warn } = autograder;
  const grader = new Grader(lab, { toolchains });
  try {
    const submission = await readSubmission(path.join(root, "submission"));
    const { language } = stage(lab, submission);
    for (const variant of lab.variants) if (variant.language === language) await assertContained(autograder, variant);
    return await grader.grade(submission);
  } catch (error) {
    warn(messageOf(error));
    return grader.ungraded("", error);
  }
}

/** Throws if the student's process could reach the checks or the results. */
async function assertContained({ toolchains, root }: Autograder, { language, limits }: LanguageVariant): Promise<void> {
  const closed = ["source", "results"].map((name) => path.join(root, name));
  await assertNoAccess(await toolchains.byLanguage[language].driver(limits), toolchains.isolation, closed);
}

/** A missing tool should fail the image's build, not a student's run. This also fills the tools' caches. */
async function tryTools(autograder: Autograder, variant: LanguageVariant): Promise<void> {
  await assertContained(autograder, variant);
  const toolchain = autograder.toolchains.byLanguage[variant.language];
  const name = `Trial${EXTENSIONS[variant.language]}`;
  const files = [{ name, path: name, text: "class Trial {}\n" }];
  await toolchain.build(files, []);
  for (const config of configsOf(variant.checks)) await toolchain.lint(files, config);
}
