import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { listNames } from "../grading/file-names.ts";
import { fingerprintOf, hashOf, verdictInputsOf, withoutPaths } from "../grading/hash.ts";
import { stage } from "../grading/stage.ts";
import { InputError } from "../model/errors.ts";
import type { Grade, Results } from "../model/grade.ts";
import type { Lab } from "../model/lab.ts";
import { saveFile } from "../sandbox/save.ts";
import { exists } from "../spec/files.ts";
import type { Course } from "./course.ts";

/** The `index` counts from 1. */
export interface Shard {
  index: number;
  count: number;
}

interface ShardFile extends Shard {
  formatVersion: 1;
  spec: string;
  /** A hash of `results`, to detect a damaged file. */
  sum: string;
  results: Results;
}

type LoadedShard = ShardFile & { file: string };

/** The shard depends only on a hash of the id, so that a late submission moves nobody else to another shard. */
export function isInShard(id: string, { index, count }: Shard): boolean {
  return Number.parseInt(hashOf(id).slice(0, 12), 16) % count === index - 1;
}

export function writeShard({ lab, out }: Course, shard: Shard, results: Results): string {
  const file = path.join(out, `${lab.id}.shard-${shard.index}-of-${shard.count}.json`);
  const contents: ShardFile = { formatVersion: 1, ...shard, spec: specHashOf(lab), sum: hashOf(results), results };
  saveFile(file, JSON.stringify(contents));
  return file;
}

/** Joins the shards into the results that one run over the whole class would have given. */
export async function mergeShards(course: Course, paths: string[]): Promise<Results> {
  const { lab } = course;
  const shards = paths.flatMap((location) => shardFilesIn(location, lab)).map(readShard);
  const [first] = shards;
  if (first === undefined) throw new InputError(`There is no shard of ${lab.id} in ${listNames(paths)}.`);
  const tools: Results["tools"] = Object.assign({}, ...shards.map(({ results }) => results.tools));
  const spec = specHashOf(lab);
  for (const shard of shards) refuseMismatch(shard, shards, spec);
  const missing = Array.from({ length: first.count }, (_, at) => at + 1).filter(
    (index) => !shards.some((shard) => shard.index === index),
  );
  if (missing.length > 0) {
    throw new InputError(
      `Shards of ${lab.id} are missing: ${listNames(missing.map((index) => `${index}/${first.count}`))}.`,
    );
  }
  const sorted = Object.fromEntries(Object.entries(tools).sort());
  return { ...first.results, tools: sorted, submissions: await gradesOf(course, shards) };
}

function shardFilesIn(location: string, { id }: Lab): string[] {
  if (!exists(location, "folder")) return [location];
  return readdirSync(location, { recursive: true, encoding: "utf8" })
    .filter((name) => path.basename(name).startsWith(`${id}.shard-`) && name.endsWith(".json"))
    .sort()
    .map((name) => path.join(location, name));
}

function readShard(file: string): LoadedShard {
  if (!exists(file, "file")) throw new InputError(`${file}: there is no such shard or folder.`);
  try {
    const shard: ShardFile = JSON.parse(readFileSync(file, "utf8"));
    if (shard.formatVersion === 1 && shard.sum === hashOf(shard.results)) return { ...shard, file };
  } catch {
    // Refused below, like any other file that isn't a whole shard.
  }
  throw new InputError(`${file}: this is not a shard, or it is damaged.`);
}

function refuseMismatch(shard: LoadedShard, shards: LoadedShard[], spec: string): void {
  const { file, index, count, results } = shard;
  if (shard.spec !== spec)
    throw new InputError(`${file} was graded against another spec or reference. Grade it again.`);
  for (const other of shards.slice(0, shards.indexOf(shard))) {
    const differ = (what: string, mine: unknown, theirs: unknown): void => {
      if (theirs !== undefined && mine !== theirs)
        throw new InputError(`${file} and ${other.file} differ in ${what}: ${mine} and ${theirs}.`);
    };
    differ("the number of shards", count, other.count);
    if (index === other.index) throw new InputError(`${file} and ${other.file} are both shard ${index}/${count}.`);
    differ("isolation", results.isolation, other.results.isolation);
    for (const [tool, version] of Object.entries(results.tools))
      differ(`the version of ${tool}`, version, other.results.tools[tool]);
  }
}

/** Returns the shards' grades in the class's order, and throws unless they match the current submissions. */
async function gradesOf({ lab, collection: { submissions } }: Course, shards: LoadedShard[]): Promise<Grade[]> {
  const left = new Map(
    shards.flatMap(({ file, results }) => results.submissions.map((grade) => [grade.id, { file, grade }])),
  );
  const grades: Grade[] = [];
  for (const { id, open } of submissions) {
    const { file = shards.find((shard) => isInShard(id, shard))?.file, grade } = left.get(id) ?? {};
    if (grade === undefined) throw new InputError(`${file} has no grade for ${id}. Grade it again.`);
    const submission = grade.state === "error" ? undefined : await open();
    if (submission !== undefined && fingerprintOf(stage(lab, submission)) !== grade.fingerprint) {
      throw new InputError(`${file} holds a grade for other work than ${id} has now. Grade it again.`);
    }
    left.delete(id);
    grades.push(grade);
  }
  for (const [id, { file }] of left) throw new InputError(`${file} holds a grade for ${id}, who is not in this class.`);
  return grades;
}

/** Paths are left out of the hash, since they differ from machine to machine. */
function specHashOf({ id, title, variants }: Lab): string {
  const graded = variants.map((variant) => [...verdictInputsOf(variant), variant.checks]);
  return hashOf(JSON.stringify([id, title, graded], withoutPaths));
}
