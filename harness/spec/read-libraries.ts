import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { languageOf } from "../languages/index.ts";
import { InputError, messageOf } from "../model/errors.ts";
import type { Language } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { Libraries } from "../model/support.ts";

/** These are for all of one language's libraries, with what they depend on. */
const MAX_MB = 200;
const MAX_FILES = 50_000;

export function readLibraries(
  list: SpecNode | undefined,
  { language, folder, isCopy }: { language: Language; folder: string; isCopy: boolean },
): Libraries | undefined {
  if (list === undefined || list.items().length === 0) return undefined;
  const files: Libraries["files"] = [];
  let bytes = 0;
  const add = (item: SpecNode, file: Libraries["files"][number]): void => {
    bytes += statSync(file.path).size;
    if (bytes > MAX_MB * 2 ** 20 || files.push(file) > MAX_FILES)
      item.fail(`with ${item.text}, the libraries pass the limit of ${MAX_MB} MB or ${MAX_FILES} files.`);
  };
  try {
    const found = languageOf(language).libraries.find(list.items(), { folder, isCopy, add });
    const hash = createHash("sha256").update(JSON.stringify(found.map(({ name }) => name)));
    for (const file of files) {
      const content = readFileSync(file.path);
      hash.update(JSON.stringify([file.name, content.length])).update(content);
    }
    const listed = found.map(({ item: { origin }, ...rest }) => ({
      ...rest,
      listedAt: `${origin.file}:${origin.line}`,
    }));
    return { listed, files, hash: hash.digest("hex").slice(0, 24) };
  } catch (error) {
    if (error instanceof InputError) throw error;
    return list.fail(`a library can't be read. ${messageOf(error)}`);
  }
}
