import { readdirSync } from "node:fs";
import path from "node:path";
import { InputError } from "../model/errors.ts";
import { exists } from "../spec/files.ts";
import { loadLab } from "../spec/load.ts";
import { type Course, type CourseOptions, openCourse } from "./course.ts";

/** Opens each lab under `specs/` that has a class under `submissions/`, and warns of those that have none. */
export async function openEveryCourse(options: CourseOptions, warn: (text: string) => void): Promise<Course[]> {
  const usage = "Name one: labgrade grade SPEC SUBMISSIONS";
  if (options.marks !== undefined || options.gradebook !== undefined) {
    throw new InputError(`--marks and --gradebook are for a single lab. ${usage}`);
  }
  if (options.zeroMissing && options.roster === undefined) {
    throw new InputError("--zero-missing needs --roster, to tell whose work is missing.");
  }
  const specs = exists("specs", "folder") ? readdirSync("specs").filter((name) => /\.ya?ml$/.test(name)) : [];
  if (specs.length === 0) throw new InputError(`There is no spec under specs/. ${usage}`);
  const courses: Course[] = [];
  for (const lab of specs.sort().map((name) => loadLab(path.join("specs", name)))) {
    const folder = path.join("submissions", lab.id);
    const out = path.join(courseFolderOf(options), lab.id);
    const hasClass = exists(folder, "folder") && readdirSync(folder).some((name) => !/^(\.|readme)/i.test(name));
    if (hasClass) courses.push(await openCourse(lab, folder, { ...options, out }));
    else warn(`Skipping ${lab.id}, since nothing has been put in ${folder}.`);
  }
  if (courses.length === 0) throw new InputError(`No lab has a class under submissions/. ${usage}`);
  return courses;
}

/** The folder that holds each lab's folder of reports. */
export function courseFolderOf({ out }: CourseOptions): string {
  return out ?? "reports";
}
