import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import path from "node:path";
import pMap from "p-map";
import writeFileAtomic from "write-file-atomic";
import { CACHE_FOLDER } from "../../grading/cache.ts";
import { hashOf } from "../../grading/hash.ts";
import { exactVersion } from "../../grading/version.ts";
import type { Grade, Results } from "../../model/grade.ts";
import type { SourceFile } from "../../model/source.ts";
import { staffPage, studentPage } from "../../reporters/html/grade-page.ts";
import { indexBy } from "../lists.ts";

export interface Pages {
  out: string;
  released: boolean;
  /** Called once for each student, so that a large class's source is never all in memory. */
  sourceOf(id: string): Promise<SourceFile[]>;
}

const FOLDERS = ["students", "staff"];
const SAFE_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.@-]{0,79}$/i;
const OURS = '<meta name="generator" content="labgrade">';

/** Writes each student's two pages, and removes those of students who are gone. Returns staff pages' paths by id. */
export async function writePages(results: Results, { out, released, sourceOf }: Pages): Promise<Map<string, string>> {
  const { title, submissions } = results;
  const names = pageNames(submissions.map(({ id }) => id));
  for (const folder of FOLDERS) await removeStale(path.join(out, folder), new Set(names.values()));
  // A regrade skips unchanged pages. A stamp is a hash of a student's two pages and of everything they were made from.
  const record = path.join(out, CACHE_FOLDER, "pages");
  const known = new Set((await readFile(record, "utf8").catch(() => "")).split("\n"));
  const version = exactVersion();
  const writeBoth = async (grade: Grade): Promise<string> => {
    const work = { title, grade, files: await sourceOf(grade.id) };
    const name = names.get(grade.id);
    const [student, staff] = [path.join(out, `students/${name}`), path.join(out, `staff/${name}`)];
    const made = hashOf([version, work, name, released]);
    const stamp = (): string => hashOf([made, contentOf(student), contentOf(staff)]);
    const found = stamp();
    if (known.has(found)) return found;
    const links = { classPath: "../index.html", studentPath: `../students/${name}` };
    write(student, studentPage({ ...work, released }));
    write(staff, staffPage({ ...work, ...links }));
    return stamp();
  };
  const stamps = await pMap(submissions, writeBoth, { concurrency: 8 });
  await mkdir(path.dirname(record), { recursive: true });
  write(record, stamps.join("\n"));
  return new Map([...names].map(([id, name]) => [id, `staff/${name}`]));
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

function contentOf(file: string): string | undefined {
  return existsSync(file) ? createHash("sha256").update(readFileSync(file)).digest("hex") : undefined;
}

/** Pages can be made again, so there is no need to wait for them to reach the disk. */
function write(file: string, text: string): void {
  writeFileAtomic.sync(file, text, { fsync: false });
}

async function removeStale(folder: string, current: Set<string>): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || current.has(entry.name) || !/\.html(\.\d+)?$/.test(entry.name)) continue;
    // The folder may hold someone's own files too.
    const file = path.join(folder, entry.name);
    if ((await readFile(file, "utf8")).includes(OURS)) await rm(file);
  }
}
