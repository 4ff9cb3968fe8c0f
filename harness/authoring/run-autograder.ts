import { readdirSync } from "node:fs";
import path from "node:path";
import { readSubmission } from "../course/intake/collect.ts";
import { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import { Toolchains } from "../grading/toolchains.ts";
import { languageOf } from "../languages/index.ts";
import { messageOf } from "../model/errors.ts";
import type { Grade } from "../model/grade.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { gradescopeJson } from "../reporters/gradescope.ts";
import { detectIsolation } from "../sandbox/isolation.ts";
import { assertNoAccess } from "../sandbox/no-access.ts";
import { saveFile } from "../sandbox/save.ts";
import { loadLab } from "../spec/load.ts";
import { FROZEN_SPEC } from "./frozen-copy.ts";

interface Autograder {
  lab: Lab;
  toolchains: Toolchains;
  /** Gradescope's folder, which holds `source/`, `submission/` and `results/`. */
  root: string;
  warn(text: string): void;
}

/** Runs one step of a Gradescope autograder: `setup` tries the tools, and `grade` writes `results.json`. */
export async function runAutograder(step: string | undefined, root: string, warn: Autograder["warn"]): Promise<void> {
  const lab = readLab(path.join(root, "source", "lab"));
  // Gradescope's containers have no bubblewrap, and a trial run elsewhere should show what happens there.
  const toolchains = new Toolchains({ isolation: await detectIsolation("limited"), jobs: 1 });
  const autograder = { lab, toolchains, root, warn };
  try {
    if (step === "setup") for (const variant of lab.variants) await tryTools(autograder, variant);
    else saveFile(path.join(root, "results", "results.json"), gradescopeJson(await grade(autograder)));
  } finally {
    await toolchains.close();
  }
}

/** An autograder has a copy of the lab for each language. */
export function readLab(folder: string): Lab {
  const copies = readdirSync(folder).map((language) => loadLab(path.join(folder, language, FROZEN_SPEC)));
  const [first, ...others] = copies as [Lab, ...Lab[]];
  return { ...first, variants: [...first.variants, ...others.flatMap(({ variants }) => variants)] };
}

async function grade(autograder: Autograder): Promise<Grade> {
  const { lab, toolchains, root, warn } = autograder;
  const grader = new Grader(lab, { toolchains, singleUse: true });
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
  await assertNoAccess(await toolchains.of(language).driver(limits), toolchains.isolation, closed);
}

/** A missing tool should fail the image's build, not a student's run. This also fills the tools' caches. */
async function tryTools(autograder: Autograder, variant: LanguageVariant): Promise<void> {
  await assertContained(autograder, variant);
  const toolchain = autograder.toolchains.of(variant.language);
  const name = `Trial${languageOf(variant.language).extension}`;
  const files = [{ name, path: name, text: languageOf(variant.language).emptyClass("Trial") }];
  await toolchain.build(files, []);
  for (const config of variant.checks.flatMap(({ needs }) => needs.lintConfigs)) await toolchain.lint(files, config);
}
