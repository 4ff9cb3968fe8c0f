import path from "node:path";
import { readSubmission } from "../course/intake/collect.ts";
import { Grader } from "../grading/grader.ts";
import { Toolchains } from "../grading/toolchains.ts";
import { HarnessError } from "../model/errors.ts";
import { classroom50Json } from "../reporters/classroom50.ts";
import { markdown } from "../reporters/markdown.ts";
import { detectIsolation } from "../sandbox/isolation.ts";
import { saveFile } from "../sandbox/save.ts";
import { isScoredInPublic } from "./public-checks.ts";
import { readLab } from "./run-autograder.ts";

/** Grades the checkout in the current folder. If it can't, it throws and writes no result, which would be a zero. */
export async function runClassroom50(bundle: string): Promise<void> {
  const lab = readLab(path.join(bundle, "lab"));
  const toolchains = new Toolchains({ isolation: await detectIsolation(), jobs: 1 });
  const grader = new Grader(lab, { toolchains, singleUse: true });
  const grade = await grader.grade(await readSubmission("."), isScoredInPublic).finally(() => toolchains.close());
  const broken = grade.checks.find(({ status }) => status === "error");
  if (broken !== undefined) throw new HarnessError(`Not graded, so staff must run it again. ${broken.message}`);
  saveFile("result.json", classroom50Json(grade, process.env, new Date()));
  saveFile("release-body.md", markdown({ title: lab.title, grades: [grade], released: false }));
}
