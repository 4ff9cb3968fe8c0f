import path from "node:path";
import { buffer } from "node:stream/consumers";
import yazl from "yazl";
import { total } from "../../harness/grading/score.ts";
import { folderOf } from "../support/files.ts";

/** A zip of these files. Names are patched in afterwards, since yazl refuses to write a bad path. */
export async function zipOf(files: Record<string, string | Uint8Array>, options = {}) {
  const zip = new yazl.ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name.replaceAll("..", "^^"), options);
  }
  zip.end();
  const bytes = await buffer(zip.outputStream);
  return Buffer.from(bytes.toString("latin1").replaceAll("^^/", "../"), "latin1");
}

/** A grade as the harness leaves it, from `{ checkId: [status, maxPoints, more] }`. */
export function gradeOf(id: string, outcomes = { sum: ["passed", 10] }, fingerprint = "0123456789abcdef") {
  const checks = Object.entries(outcomes).map(([check, [status, maxPoints, more]]) => ({
    ...{ id: check, name: check, kind: "behaviour", extraCredit: false, gate: false, hidden: false },
    ...{ status, maxPoints, points: { passed: maxPoints, failed: 0 }[status] ?? null, message: "", ...more },
  }));
  return { id, language: "java", fingerprint, notes: [], checks, ...total(checks) };
}

export function fileOf(content: string | Uint8Array, name = "file.csv") {
  return path.join(folderOf({ [name]: content }), name);
}
