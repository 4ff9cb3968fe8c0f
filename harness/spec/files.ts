import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { SpecNode } from "../model/spec-node.ts";
import { withPlainLineEnds } from "../model/text.ts";
import { decodeText } from "../text/encoding.ts";

export function readText(file: string): string {
  return withPlainLineEnds(decodeText(readFileSync(file), file).text);
}

export function exists(file: string, kind: "file" | "folder"): boolean {
  try {
    return statSync(file).isDirectory() === (kind === "folder");
  } catch {
    return false;
  }
}

/** The absolute path that a node names, which must exist. */
export function pathOf(node: SpecNode, folder: string, kind: "file" | "folder"): string {
  const file = path.resolve(folder, node.text.replaceAll("\\", "/"));
  return exists(file, kind)
    ? file
    : node.fail(`there is no ${kind} ${node.text}. Paths start from the spec's own folder.`);
}
