// What a Gradescope zip's scripts run, as `autograder.js setup|grade FOLDER`. It is no command of labgrade's.
import { readdirSync } from "node:fs";
import path from "node:path";
import writeFileAtomic from "write-file-atomic";
import { FROZEN_SPEC } from "../authoring/frozen-copy.ts";
import { readSubmission } from "../course/collect.ts";
import { configsOf } from "../grading/audits.ts";
import { Grader } from "../grading/grader.ts";
import { stage } from "../grading/stage.ts";
import { Workshop } from "../grading/workshop.ts";
import { messageOf } from "../model/faults.ts";
import type { Grade } from "../model/grade.ts";
import type { Edition, Lab } from "../model/lab.ts";
import { EXTENSIONS } from "../model/language.ts";
import { gradescopeJson } from "../reporters/gradescope.ts";
import { detectIsolation } from "../sandbox/isolation.ts";
import { assertShutOut } from "../sandbox/shut-out.ts";
import { loadLab } from "../spec/load.ts";
import { EXIT } from "./exit.ts";
import { warn } from "./terminal.ts";

/** There is one submission, so the compiler can give its memory back before the student's code asks for it. */
class OneUseWorkshop extends Workshop {
  override async open(...[edition, staged, reference]: Parameters<Workshop["open"]>): ReturnType<Workshop["open"]> {
    // Nothing starts beside the build, for closing would cut it short.
    const work = await super.open(edition, staged, reference);
    await this.close();
    return work;
  }
}

const [step, root = ""] = process.argv.slice(2);
const [source, results] = [path.join(root, "source"), path.join(root, "results")];

// Exiting ends the child processes, when the deadline comes.
process.on("SIGTERM", () => process.exit(EXIT.notGraded));

const lab = readLab(path.join(source, "lab"));
// Gradescope's containers have no bubblewrap, and a trial run elsewhere should show what happens there.
const workshop = new OneUseWorkshop({ isolation: await detectIsolation("limited"), jobs: 1 });
try {
  if (step === "setup") for (const edition of lab.editions) await tryTools(edition);
  else await writeFileAtomic(path.join(results, "results.json"), gradescopeJson(await grade()));
} catch (error) {
  warn(messageOf(error));
  process.exitCode = EXIT.notGraded;
} finally {
  await workshop.close();
}

/** The zip has a copy of the lab for each language. */
function readLab(folder: string): Lab {
  const copies = readdirSync(folder).map((language) => loadLab(path.join(folder, language, FROZEN_SPEC)));
  const [first, ...others] = copies as [Lab, ...Lab[]];
  return { ...first, editions: [...first.editions, ...others.flatMap(({ editions }) => editions)] };
}

async function grade(): Promise<Grade> {
  const grader = new Grader(lab, { workshop });
  try {
    const submission = await readSubmission(path.join(root, "submission"));
    const { language } = stage(lab, submission);
    for (const edition of lab.editions) if (edition.language === language) await guard(edition);
    return await grader.grade(submission);
  } catch (error) {
    warn(messageOf(error));
    return grader.ungraded("", error);
  }
}

async function guard({ language, limits }: Edition): Promise<void> {
  await assertShutOut(await workshop.toolchains[language].driver(limits), workshop.isolation, [source, results]);
}

/** A missing tool should fail the image's build, not a student's run. This also fills the tools' caches. */
async function tryTools(edition: Edition): Promise<void> {
  await guard(edition);
  const toolchain = workshop.toolchains[edition.language];
  const name = `Trial${EXTENSIONS[edition.language]}`;
  const files = [{ name, path: name, text: "class Trial {}\n" }];
  await toolchain.build(files, []);
  for (const config of configsOf(edition.checks)) await toolchain.audit(files, config);
}
