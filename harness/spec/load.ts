import { statSync } from "node:fs";
import path from "node:path";
import { LANGUAGE_IDS } from "../languages/index.ts";
import { InputError } from "../model/errors.ts";
import type { Lab } from "../model/lab.ts";
import type { SpecNode } from "../model/spec-node.ts";
import { conform } from "./conform.ts";
import { inLanguage } from "./expand.ts";
import { exists, pathOf, readText } from "./files.ts";
import { readDeadline } from "./read-deadline.ts";
import { readVariant } from "./read-variant.ts";
import { SPEC } from "./schema.ts";
import { parseYaml } from "./yaml.ts";

const MAX_SPEC_BYTES = 1024 * 1024;

/** Reads a spec and the files that it names. Any fault in them is an `InputError` with its file and line. */
export function loadLab(file: string): Lab {
  const spec = readSpec(file);
  const folder = path.dirname(path.resolve(file));
  const version = spec.get("formatVersion");
  if (typeof version?.value === "number" && version.value > 1)
    version.fail("this spec is for a newer labgrade. Upgrade labgrade to read it.");

  const views = LANGUAGE_IDS.flatMap((language) => {
    const view = inLanguage(spec, language) ?? spec;
    if (typeof view.get("reference")?.value !== "string") conform(view, SPEC);
    const reference = path.join(pathOf(view.need("reference"), folder, "folder"), language);
    if (!exists(reference, "folder")) return [];
    const valid = conform(view, SPEC);
    return [{ view: valid, variant: readVariant(valid, { language, folder, reference }) }];
  });
  const [first, ...others] = views;
  if (first === undefined)
    return spec.need("reference").fail(`this folder should hold a folder named ${LANGUAGE_IDS.join(" or ")}.`);

  const id = first.view.need("lab").text;
  const deadline = first.view.get("deadline");
  return {
    id,
    title: first.view.value.title ?? id,
    specPath: path.resolve(file),
    variants: [first.variant, ...others.map(({ variant }) => variant)],
    deadline: deadline && readDeadline(deadline),
  };
}

/** The spec as it was written, before any language is chosen. */
export function readSpec(file: string): SpecNode {
  if (!exists(file, "file"))
    throw new InputError(
      `${file}: ${exists(file, "folder") ? "this is a folder, not a spec" : "there is no such spec"}.`,
    );
  if (statSync(file).size > MAX_SPEC_BYTES) throw new InputError(`${file}: a spec can be 1 MB at most.`);
  const spec = parseYaml(readText(file), file);
  if (spec.isScalar || spec.isList) spec.fail('this is not a spec. A spec starts with "formatVersion: 1".');
  return spec;
}
