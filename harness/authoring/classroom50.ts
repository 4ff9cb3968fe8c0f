import { gzipSync } from "node:zlib";
import { createTar } from "nanotar";
import type { Toolchains } from "../grading/toolchains.ts";
import { languageOf } from "../languages/index.ts";
import { InputError } from "../model/errors.ts";
import type { Lab, LanguageVariant } from "../model/lab.ts";
import { count, listOf } from "../model/text.ts";
import { scaleOf } from "../reporters/classroom50.ts";
import { showNumber } from "../reporters/wording.ts";
import { bundle } from "./bundle.ts";
import { type Files, jsonOf, template } from "./files.ts";
import { OWN_FOLDER } from "./frozen-copy.ts";
import { handoutOf } from "./handout.ts";
import { handoutChecksOf, isScoredInPublic } from "./public-checks.ts";

/** The most that Classroom 50's runner downloads. */
const MOST_MB = 10;
/** The handout's own copy of labgrade, and its files for vitest. */
const FOR_STUDENTS = /^(labgrade-[^/]+\.tgz|checks\.test\.js|suites\.js)$/;

/** Classroom 50's autograder folder. Anyone can read it, so its copy of the lab is taken from the handout. */
export async function classroom50BundleOf(
  lab: Lab,
  variants: LanguageVariant[],
  toolchains: Toolchains,
): Promise<Files> {
  const given = variants.map((variant) => ({ ...variant, checks: handoutChecksOf(variant) }));
  const files: Files = {
    ...template("classroom50"),
    "labgrade.tgz": bundle("autograder", given, toolchains).tarball,
    "runtime.json": jsonOf(runtimeOf(variants)),
  };
  for (const variant of variants) {
    if (!handoutChecksOf(variant).some(isScoredInPublic))
      throw new InputError(
        "No bundle was written. It holds only public checks, and none of those is scored automatically.",
      );
    for (const [name, content] of Object.entries(await handoutOf(lab, variant, toolchains))) {
      const [top, ...rest] = name.split("/");
      const inside = rest.join("/");
      if (top === OWN_FOLDER && !FOR_STUDENTS.test(inside)) files[`lab/${variant.language}/${inside}`] = content;
    }
  }
  const packed = gzipSync(createTar(Object.entries(files).map(([name, data]) => ({ name, data }))));
  if (packed.length > MOST_MB * 2 ** 20) {
    throw new InputError(
      `No bundle was written. It would be ${showNumber(packed.length / 2 ** 20)} MB, and Classroom 50 takes ${MOST_MB} MB. Make the lab's data or libraries smaller.`,
    );
  }
  return files;
}

export function classroom50Summary({ title, variants }: Lab, out: string): string {
  const languages = listOf(variants.map(({ language }) => languageOf(language).title));
  const scored = handoutChecksOf(variants[0]).filter(isScoredInPublic);
  const points = scored.reduce((sum, check) => sum + (check.extraCredit ? 0 : check.points), 0);
  const scale = scaleOf(scored.map((check) => check.points));
  const left = variants[0].checks.length - scored.length;
  return [
    `Wrote ${out}, for ${title} in ${languages}. It scores ${count(scored.length, "public check")}, out of ${showNumber(points)}.`,
    scale > 1 && `Classroom 50 takes only whole numbers, so it shows ${scale} times the points.`,
    left > 0 && `It leaves out ${count(left, "check")} that only labgrade grade can score.`,
    "Commit it as CLASSROOM/autograders/ASSIGNMENT, and give the assignment its runtime.json.",
  ]
    .filter(Boolean)
    .join("\n");
}

function runtimeOf(variants: LanguageVariant[]): object {
  const java = variants.find(({ language }) => language === "java");
  const configs = java === undefined ? [] : handoutChecksOf(java).flatMap(({ needs }) => needs.lintConfigs);
  return { node: "22", java: java && "21", apt: configs.length > 0 ? ["checkstyle"] : undefined };
}
