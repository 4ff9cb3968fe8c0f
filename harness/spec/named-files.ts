import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { type BinaryFile, COMPANIONS_SUFFIX, type Companion, type SpecFile } from "../model/check.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { exists, pathOf, readText } from "./files.ts";

const MAX_JAR_MB = 100;

/** Those of these files that exist. A copy that labgrade made keeps them in a folder beside the file that names them. */
export function readCompanions(file: SpecFile, names: string[], folder: string): Companion[] {
  return [...new Set(names)].flatMap((name, index) => {
    const plain = name.replaceAll("\\", "/");
    const copy = `${index + 1}-${path.posix.basename(plain).replace(/[^\w.-]/g, "_")}`;
    const found = [
      path.join(file.path + COMPANIONS_SUFFIX, copy),
      path.resolve(path.dirname(file.path), plain),
      path.resolve(folder, plain),
    ].find((candidate) => exists(candidate, "file"));
    return found === undefined ? [] : { name, copy, text: readText(found) };
  });
}

export function jarAt(key: string, node: SpecNode, folder: string): BinaryFile {
  const file = pathOf(node, folder, "file");
  if (statSync(file).size > MAX_JAR_MB * 1024 * 1024) node.fail(`${node.text} is over the limit of ${MAX_JAR_MB} MB.`);
  const bytes = readFileSync(file);
  if (!file.endsWith(".jar") || bytes.toString("latin1", 0, 2) !== "PK") node.fail(`${node.text} is not a jar.`);
  return { key, path: file, hash: createHash("sha256").update(bytes).digest("hex") };
}
