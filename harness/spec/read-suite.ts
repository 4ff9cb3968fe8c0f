import { createHash } from "node:crypto";
import path from "node:path";
import { languageOf } from "../languages/index.ts";
import type { Check, SpecFile } from "../model/check.ts";
import type { Language } from "../model/source.ts";
import type { SpecNode } from "../model/spec-node.ts";
import type { Suite } from "../model/suite.ts";
import type { Helper } from "../model/support.ts";

const MAX_CHARACTERS = 1024 * 1024;

export function suiteOf(file: SpecFile, node: SpecNode, language: Language): Suite {
  const { title, extension, untypedExtensions } = languageOf(language);
  if (![extension, ...untypedExtensions].includes(path.extname(file.path)))
    node.fail(
      `${node.text} is not a ${title} file. Give each language its own, as in { ${language}: NAME${extension} }.`,
    );
  if (file.text.length > MAX_CHARACTERS) node.fail("a suite can be 1 MB at most.");
  const hash = createHash("sha256").update(file.text).digest("hex").slice(0, 12);
  return { name: path.basename(file.path), text: file.text, hash };
}

export function suitesOf({ needs }: Check): Suite[] {
  return needs.files.flatMap((file) => ("suite" in file && file.suite) || []);
}

/** The checks' suites, which are built as helpers are. Public and hidden ones are built apart, so may share a name. */
export function suiteHelpersOf(checks: Check[], list: SpecNode): Helper[] {
  const helpers = new Map<string, Helper>();
  const hashes = new Map<string, string>();
  for (const [index, check] of checks.entries()) {
    for (const { name, text, hash } of suitesOf(check)) {
      const slot = `${check.hidden} ${name}`;
      if ((hashes.get(slot) ?? hash) !== hash)
        list.items()[index]?.fail(`another check has a different suite called ${name}. Rename one of them.`);
      hashes.set(slot, hash);
      const helper = helpers.get(name + hash) ?? { name, path: name, text, usedBy: [], isSuite: true };
      helpers.set(name + hash, helper);
      helper.usedBy.push(check.id);
    }
  }
  return [...helpers.values()];
}
