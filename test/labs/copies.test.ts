import { readdirSync } from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { readFiles, textOf } from "../../harness/authoring/files.ts";
import { FROZEN_SPEC, OWN_FOLDER } from "../../harness/authoring/frozen-copy.ts";
import { autograderOf } from "../../harness/authoring/gradescope.ts";
import { handoutOf } from "../../harness/authoring/handout.ts";
import { listArchive } from "../../harness/course/intake/archive.ts";
import { readSubmission } from "../../harness/course/intake/collect.ts";
import { Grader } from "../../harness/grading/grader.ts";
import { loadLab } from "../../harness/spec/load.ts";
import { folderOf, unzip } from "../support/files.ts";
import { LANGUAGES, toolchainsAt } from "../support/grading.ts";
import { has } from "../support/tools.ts";
import { shippedLab } from "./support.ts";

/** Each lab has a text that only its hidden checks hold, and the checks whose score a handout can't give. */
const LABS = [
  { name: "word-count", secret: "thousandWords", instructorOnly: [] },
  { name: "letter-rack", secret: "SEQUOIA", instructorOnly: ["own-tests"] },
];

async function verdictsOf(lab, folders) {
  const grader = new Grader(lab, { toolchains: await toolchainsAt() });
  const grades = await Promise.all(folders.map(async (folder) => grader.grade(await readSubmission(folder))));
  await grader.close();
  return grades.flatMap(({ checks }) =>
    checks.map(({ id, hidden, status, points, message }) => ({ id, hidden, status, points, message })),
  );
}

describe.runIf(has("javac")).each(LABS)("$name", ({ name, secret, instructorOnly }) => {
  let unzipped;
  beforeAll(async () => {
    const { lab } = shippedLab(name, "java");
    unzipped = folderOf({ "autograder.zip": await autograderOf(lab, 10, await toolchainsAt()) });
    await unzip(await listArchive(path.join(unzipped, "autograder.zip")), unzipped);
  });

  test.for(LANGUAGES)("its $language handout and autograder give the instructor's verdicts", async (one) => {
    const { lab, variant } = shippedLab(name, one.language);
    const faulty = variant.samples
      .filter((sample) => sample.fails.length > 0)
      .map((sample) => sample.path)
      .filter((folder) => readdirSync(folder).some((file) => file.endsWith(one.extension)));
    const expected = await verdictsOf(lab, faulty);
    expect(expected.map(({ status }) => status)).toEqual(expect.arrayContaining(["passed", "failed"]));

    expect(await verdictsOf(loadLab(path.join(unzipped, "lab", one.language, FROZEN_SPEC)), faulty)).toEqual(expected);

    const handout = folderOf(await handoutOf(lab, variant, await toolchainsAt()));
    const atHome = await verdictsOf(loadLab(path.join(handout, OWN_FOLDER, FROZEN_SPEC)), faulty);
    const isShared = ({ id, hidden }) => !hidden && !instructorOnly.includes(id);
    expect(atHome.filter(isShared)).toEqual(expected.filter(isShared));
    expect(Object.values(readFiles(handout)).map(textOf).join()).not.toContain(secret);
  });
});
