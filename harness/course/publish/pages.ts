import { createHash } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import pMap from "p-map";
import { CACHE_FOLDER } from "../../grading/cache.ts";
import { hashOf } from "../../grading/hash.ts";
import { exactVersion } from "../../grading/version.ts";
import type { Grade, Results } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { inNameOrder } from "../../reporters/html/class-list.ts";
import { type Neighbour, staffPage, studentPage } from "../../reporters/html/grade-page.ts";
import { nameOf } from "../../reporters/wording.ts";
import { saveFile } from "../../sandbox/save.ts";
import { indexBy } from "../lists.ts";
import type { OutputFolder } from "./output-folder.ts";
import { contentOf } from "./report-files.ts";

export interface Pages {
  out: OutputFolder;
  released: boolean;
  /** By the student's id. */
  flaggedMarks: Map<string, string[] | undefined>;
  /** Called once for each student, so that a large class's source is never all in memory. */
  sourceOf(grade: Grade): Promise<SourceFile[]>;
}

const FOLDERS = ["students", "staff"];
/** Pages can be made again, so there is no need to wait for them to reach the disk. */
const REMAKEABLE = { durable: false };
const SAFE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.@-]{0,79}$/i;

/** Writes each student's two pages, and removes those of students who are gone. Returns staff pages' paths by id. */
export async function writePages(
  results: Results,
  { out, released, flaggedMarks, sourceOf }: Pages,
): Promise<Map<string, string>> {
  const { title, submissions } = results;
  const names = pageNames(submissions.map(({ id }) => id));
  for (const folder of FOLDERS) removeStale(out, folder, new Set(names.values()));
  // A regrade skips unchanged pages. A stamp is a hash of a student's two pages and of everything they were made from.
  const record = out.fileOf(`${CACHE_FOLDER}/pages`);
  const known = new Set(contentOf(record)?.toString().split("\n"));
  const version = exactVersion();
  const ordered = inNameOrder(submissions, nameOf);
  const places = new Map(ordered.map((grade, place) => [grade, place]));
  const neighbour = (grade: Grade, step: number): Neighbour | undefined => {
    const other = ordered[(places.get(grade) ?? 0) + step];
    return other && { name: nameOf(other), path: names.get(other.id) ?? "" };
  };
  const writeBoth = async (grade: Grade): Promise<string> => {
    const work = { title, grade, files: await sourceOf(grade) };
    const name = names.get(grade.id);
    const [student, staff] = [`students/${name}`, `staff/${name}`];
    const forStaff = {
      classPath: "../index.html",
      studentPath: `../students/${name}`,
      previous: neighbour(grade, -1),
      next: neighbour(grade, 1),
      flaggedMarks: flaggedMarks.get(grade.id),
    };
    const made = hashOf([version, work, forStaff, released]);
    const stamp = (): string => hashOf([made, digestOf(out.fileOf(student)), digestOf(out.fileOf(staff))]);
    const found = stamp();
    if (known.has(found)) return found;
    out.write(student, studentPage({ ...work, released }), REMAKEABLE);
    out.write(staff, staffPage({ ...work, ...forStaff }), REMAKEABLE);
    return stamp();
  };
  const stamps = await pMap(submissions, writeBoth, { concurrency: 8 });
  saveFile(record, stamps.join("\n"), REMAKEABLE);
  return new Map([...names].map(([id, name]) => [id, `staff/${name}`]));
}

/** The paths of these students' pages in the output folder. */
export function pageFilesOf(ids: string[]): string[] {
  return [...pageNames(ids).values()].flatMap((name) => FOLDERS.map((folder) => `${folder}/${name}`));
}

/** A page is named after its id if that is valid and unique on every file system. Otherwise a hash is added. */
function pageNames(ids: string[]): Map<string, string> {
  const alike = indexBy(ids, (id) => [id.toLowerCase()]);
  return new Map(
    ids.map((id) => {
      if (SAFE_NAME.test(id) && alike.get(id.toLowerCase())?.length === 1) return [id, `${id}.html`];
      const readable = id.normalize("NFKD").replace(/\p{M}/gu, "").match(/\w+/g)?.join("-").slice(0, 40) ?? "student";
      return [id, `${readable}+${createHash("sha256").update(id).digest("hex").slice(0, 12)}.html`];
    }),
  );
}

function digestOf(file: string): string | undefined {
  const content = contentOf(file);
  return content && createHash("sha256").update(content).digest("hex");
}

function removeStale(out: OutputFolder, folder: string, current: Set<string>): void {
  if (!existsSync(out.fileOf(folder))) return;
  for (const entry of readdirSync(out.fileOf(folder), { withFileTypes: true })) {
    const name = `${folder}/${entry.name}`;
    // The folder may hold someone's own files too.
    if (entry.isFile() && !current.has(entry.name) && out.has(name)) out.remove(name);
  }
}
